import { Circulation } from './circulation.js';
import { Copies } from './copies.js';
import { Holds } from './holds.js';
import { Notices } from './notices.js';

export class Library {
  #copies = new Copies();
  #holds = new Holds();
  #notices = new Notices();
  #desk = new Circulation(this.#copies, this.#holds, this.#notices);

  addCopy(id, title, branch) {
    this.#desk.release(this.#copies.add(id, title, branch));
  }

  placeHold(reader, title, pickup) {
    this.#desk.serve(this.#holds.place(reader, title, pickup));
  }

  pause(reader, title) {
    const hold = this.#holds.get(reader, title);
    if (hold.copy) throw new Error('a copy is already set aside');
    this.#holds.update(hold, { paused: true });
  }

  resume(reader, title) {
    const hold = this.#holds.get(reader, title);
    this.#holds.update(hold, { paused: false });
    this.#desk.serve(hold);
  }

  cancel(reader, title) {
    this.#desk.drop(this.#holds.get(reader, title));
  }

  borrow(reader, id) {
    return this.#desk.lend(this.#copies.get(id), reader);
  }

  giveBack(id, branch) {
    const copy = this.#copies.get(id, 'loan');
    copy.branch = branch;
    this.#desk.release(copy);
  }

  arrive(id) {
    this.#desk.receive(this.#copies.get(id, 'transit'));
  }

  nextDay() {
    this.#desk.nextDay();
  }

  status(id) {
    const { state, branch, destination, reader } = this.#copies.get(id);
    return `${state} ${{ shelf: branch, transit: destination }[state] ?? reader}`;
  }

  noticesFor(reader) {
    return this.#notices.take(reader);
  }
}
