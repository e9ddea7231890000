const keyOf = (reader, title) => JSON.stringify([reader, title]);

export class Holds {
  #byKey = new Map();

  place(reader, title, pickup) {
    if (this.find(reader, title)) throw new Error('already on hold');
    const hold = { reader, title, pickup, paused: false, copy: null, lastDay: null };
    this.#byKey.set(keyOf(reader, title), hold);
    return hold;
  }

  find(reader, title) {
    return this.#byKey.get(keyOf(reader, title));
  }

  get(reader, title) {
    const hold = this.find(reader, title);
    if (!hold) throw new RangeError('no such hold');
    return hold;
  }

  update(hold, changes) {
    this.remove(hold);
    this.#byKey.set(keyOf(hold.reader, hold.title), Object.assign(hold, changes));
  }

  remove(hold) {
    this.#byKey.delete(keyOf(hold.reader, hold.title));
  }

  nextFor(title) {
    return [...this.#byKey.values()].find((hold) => hold.title === title && !hold.paused && !hold.copy);
  }

  lapsed(today) {
    return [...this.#byKey.values()].filter((hold) => hold.copy && hold.lastDay < today);
  }
}
