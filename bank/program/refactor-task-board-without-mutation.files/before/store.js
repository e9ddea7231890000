import { apply, emptyBoard } from './board.js';

/** 界面通过它读写看板。 */
export class Store {
  #state;
  #listeners = new Set();

  constructor(state = emptyBoard()) {
    this.#state = state;
  }

  get state() {
    return this.#state;
  }

  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  dispatch(action) {
    this.#state = apply(this.#state, action);
    for (const listener of [...this.#listeners]) listener(this.#state);
  }
}
