import { cardOf, columnHolding, columnOf, openBlockers, requireRoom } from './lookup.js';

/** index 是新列的位置，默认在最右边。 */
export function addColumn(state, { name, limit = null, done = false, index = state.columns.length }) {
  if (state.columns.some((column) => column.name === name)) throw new RangeError(`已有这一列：${name}`);
  state.columns.splice(index, 0, { name, limit, done, cardIds: [] });
}

export function setLimit(state, { name, limit }) {
  const column = columnOf(state, name);
  column.limit = limit;
  if (limit !== null && column.cardIds.length > limit) throw new RangeError('卡片已经超过上限');
}

/** index 是移动之后卡片所在的位置，默认在末尾。 */
export function moveCard(state, { id, to, index = Infinity }) {
  const source = columnHolding(state, id);
  const target = columnOf(state, to);
  source.cardIds.splice(source.cardIds.indexOf(id), 1);
  requireRoom(target);
  if (target.done && !source.done && openBlockers(state, id).length > 0) {
    throw new RangeError('它等待的卡片还没完成');
  }
  target.cardIds.splice(index, 0, id);
}

/** 优先级高的在前，相同的保持原来的顺序。 */
export function sortColumn(state, { name }) {
  columnOf(state, name).cardIds.sort((a, b) => cardOf(state, b).priority - cardOf(state, a).priority);
}
