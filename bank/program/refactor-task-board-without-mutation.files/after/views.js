import { cardOf, columnHolding } from './lookup.js';

/** 每列一行，供导出。 */
export function outline(state) {
  return state.columns.map((column) => {
    const titles = column.cardIds.map((id) => cardOf(state, id).title);
    return `${column.name}：${titles.join('、')}`;
  });
}

export function tagCounts(state) {
  const counts = new Map();
  for (const card of Object.values(state.cards)) {
    for (const tag of card.tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  }
  return counts;
}

/** 还在等待的卡片，以及它等待的卡片里最早建的那张。 */
export function blockedCards(state) {
  const byAge = (a, b) => Number(a.slice(1)) - Number(b.slice(1));
  const rows = [];
  for (const card of Object.values(state.cards)) {
    const oldest = [...card.blockedBy].sort(byAge).find((id) => !columnHolding(state, id).done);
    if (oldest) rows.push([card.id, oldest]);
  }
  return rows;
}
