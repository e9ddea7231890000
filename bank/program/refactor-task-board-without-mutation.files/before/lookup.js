export function cardOf(state, id) {
  if (!Object.hasOwn(state.cards, id)) throw new ReferenceError(`没有卡片 ${id}`);
  return state.cards[id];
}

export function columnOf(state, name) {
  const column = state.columns.find((each) => each.name === name);
  if (!column) throw new ReferenceError(`没有这一列：${name}`);
  return column;
}

export function columnHolding(state, id) {
  cardOf(state, id);
  return state.columns.find((column) => column.cardIds.includes(id));
}

export function requireRoom(column) {
  if (column.limit !== null && column.cardIds.length >= column.limit) {
    throw new RangeError(`${column.name} 已满`);
  }
}

export function openBlockers(state, id) {
  return cardOf(state, id).blockedBy.filter((other) => !columnHolding(state, other).done);
}
