import { addCard, block, removeCard, renameTag, retitle, setTags } from './cards.js';
import { addColumn, moveCard, setLimit, sortColumn } from './columns.js';
import { share } from './share.js';

export { blockedCards, outline, tagCounts } from './views.js';

const HANDLERS = new Map(
  Object.entries({
    addCard,
    addColumn,
    block,
    moveCard,
    removeCard,
    renameTag,
    retitle,
    setLimit,
    setTags,
    sortColumn,
    batch(state, { actions }) {
      for (const action of actions) change(state, action);
    },
  }),
);

export function emptyBoard() {
  return { columns: [], cards: {}, nextId: 1 };
}

function change(state, action) {
  const handler = HANDLERS.get(action.type);
  if (!handler) throw new TypeError(`未知的动作：${action.type}`);
  handler(state, action);
}

export function apply(state, action) {
  const draft = JSON.parse(JSON.stringify(state));
  change(draft, action);
  return share(state, draft);
}
