import type { Callback } from './types.ts';

/** Jobs with the same key run one after another, in order of arrival. */
export class Locks {
  private queues = new Map<string, (() => void)[]>();

  hold<T>(key: string, job: (release: Callback<T>) => void, done: Callback<T>): void {
    const begin = () =>
      job((error, value) => {
        this.passOn(key);
        done(error, value);
      });
    const queue = this.queues.get(key);
    if (queue) {
      queue.push(begin);
    } else {
      this.queues.set(key, []);
      begin();
    }
  }

  private passOn(key: string): void {
    const next = this.queues.get(key)!.shift();
    if (next) next();
    else this.queues.delete(key);
  }
}
