/** Messages that wait for each reader's next visit to the website. */
export class Notices {
  #unread = new Map();

  ready({ reader, title, pickup, lastDay }) {
    this.#add(reader, `${title} is at ${pickup} until day ${lastDay}`);
  }

  lapsed({ reader, title }) {
    this.#add(reader, `your hold on ${title} has lapsed`);
  }

  take(reader) {
    const messages = this.#unread.get(reader) ?? [];
    this.#unread.delete(reader);
    return messages;
  }

  #add(reader, message) {
    this.#unread.set(reader, [...(this.#unread.get(reader) ?? []), message]);
  }
}
