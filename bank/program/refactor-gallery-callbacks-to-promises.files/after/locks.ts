/** Jobs with the same key run one after another, in order of arrival. */
export class Locks {
  private tails = new Map<string, Promise<unknown>>();

  hold<T>(key: string, job: () => Promise<T>): Promise<T> {
    const result = (this.tails.get(key) ?? Promise.resolve()).then(job);
    const tail = result.catch(() => {}).then(() => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    });
    this.tails.set(key, tail);
    return result;
  }
}
