const DAYS_TO_COLLECT = 3;

/** Moves copies between the shelves, the van and the readers. */
export class Circulation {
  today = 0;

  constructor(copies, holds, notices) {
    this.copies = copies;
    this.holds = holds;
    this.notices = notices;
  }

  release(copy) {
    Object.assign(copy, { state: 'shelf', reader: null, destination: null });
    const hold = this.holds.nextFor(copy.title);
    if (hold) this.#assign(copy, hold);
  }

  serve(hold) {
    const copy = this.copies.shelved(hold.title, hold.pickup);
    if (copy && !hold.copy) this.#assign(copy, hold);
  }

  #assign(copy, hold) {
    this.holds.update(hold, { copy });
    copy.reader = hold.reader;
    if (copy.branch === hold.pickup) this.#makeReady(copy, hold);
    else Object.assign(copy, { state: 'transit', destination: hold.pickup });
  }

  #makeReady(copy, hold) {
    copy.state = 'ready';
    this.holds.update(hold, { lastDay: this.today + DAYS_TO_COLLECT });
    this.notices.ready(hold);
  }

  receive(copy) {
    copy.branch = copy.destination;
    const hold = this.holds.find(copy.reader, copy.title);
    if (hold) this.#makeReady(copy, hold);
    else this.release(copy);
  }

  drop(hold) {
    this.holds.remove(hold);
    if (hold.copy?.state === 'ready') this.release(hold.copy);
  }

  /** Whether the loan was made. Any copy of the title fulfils the reader's hold. */
  lend(copy, reader) {
    if (copy.state !== 'shelf' && !(copy.state === 'ready' && copy.reader === reader)) return false;
    Object.assign(copy, { state: 'loan', reader });
    const hold = this.holds.find(reader, copy.title);
    if (hold) this.drop(hold);
    return true;
  }

  nextDay() {
    this.today += 1;
    for (const hold of this.holds.lapsed(this.today)) {
      this.notices.lapsed(hold);
      this.drop(hold);
    }
  }
}
