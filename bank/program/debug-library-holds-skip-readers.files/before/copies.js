export class Copies {
  #byId = new Map();

  add(id, title, branch) {
    if (this.#byId.has(id)) throw new Error(`${id} is already in stock`);
    const copy = { id, title, branch, state: 'shelf', reader: null, destination: null };
    this.#byId.set(id, copy);
    return copy;
  }

  /** With `state`, the copy must be in that state. */
  get(id, state) {
    const copy = this.#byId.get(id);
    if (!copy) throw new RangeError(`no copy ${id}`);
    if (state && copy.state !== state) throw new Error(`${id} is not in the state ${state}`);
    return copy;
  }

  shelved(title, preferredBranch) {
    const free = [...this.#byId.values()].filter((copy) => copy.title === title && copy.state === 'shelf');
    return free.find((copy) => copy.branch === preferredBranch) ?? free[0];
  }
}
