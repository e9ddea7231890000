import { apply, emptyBoard } from './board.js';

const TEMPLATES = {
  简单: [{ name: '待办' }, { name: '完成', done: true }],
  研发: [
    { name: '待办' },
    { name: '开发', limit: 3 },
    { name: '评审', limit: 2 },
    { name: '上线', done: true },
  ],
};

export function templateNames() {
  return Object.keys(TEMPLATES);
}

/** 按模板建看板，titles 里的卡片都放进第一列。 */
export function fromTemplate(name, titles = []) {
  if (!Object.hasOwn(TEMPLATES, name)) throw new ReferenceError(`没有模板 ${name}`);
  const columns = TEMPLATES[name];
  const actions = [
    ...columns.map((column) => ({ type: 'addColumn', ...column })),
    ...titles.map((title) => ({ type: 'addCard', column: columns[0].name, title })),
  ];
  return apply(emptyBoard(), { type: 'batch', actions });
}
