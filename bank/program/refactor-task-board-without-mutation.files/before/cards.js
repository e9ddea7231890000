import { cardOf, columnHolding, columnOf, requireRoom } from './lookup.js';

function cleanTitle(title) {
  const text = title.trim();
  if (text === '') throw new RangeError('标题不能为空');
  return text;
}

function cleanTags(tags) {
  return [...new Set(tags)].sort();
}

export function addCard(state, { column: name, title, tags = [], priority = 0 }) {
  const column = columnOf(state, name);
  const id = `c${state.nextId++}`;
  requireRoom(column);
  column.cardIds.push(id);
  state.cards[id] = { id, title: cleanTitle(title), tags: cleanTags(tags), priority, blockedBy: [] };
}

export function retitle(state, { id, title }) {
  cardOf(state, id).title = cleanTitle(title);
}

export function setTags(state, { id, tags }) {
  cardOf(state, id).tags = cleanTags(tags);
}

export function renameTag(state, { from, to }) {
  for (const card of Object.values(state.cards)) {
    card.tags = cleanTags(card.tags.map((tag) => (tag === from ? to : tag)));
  }
}

function waitsFor(state, id, target) {
  return id === target || cardOf(state, id).blockedBy.some((other) => waitsFor(state, other, target));
}

/** 让 id 等待 by 完成。 */
export function block(state, { id, by }) {
  const card = cardOf(state, id);
  if (waitsFor(state, by, id)) throw new RangeError('不能互相等待');
  if (!card.blockedBy.includes(by)) card.blockedBy.push(by);
}

export function removeCard(state, { id }) {
  const { cardIds } = columnHolding(state, id);
  cardIds.splice(cardIds.indexOf(id), 1);
  delete state.cards[id];
  for (const card of Object.values(state.cards)) {
    card.blockedBy = card.blockedBy.filter((other) => other !== id);
  }
}
