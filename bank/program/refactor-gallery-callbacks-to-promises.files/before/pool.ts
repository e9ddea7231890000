import type { Callback } from './types.ts';

/** Results keep the items' order. After a failure, work that has begun is left to end. */
export function mapLimited<T, R>(
  items: T[],
  width: number,
  work: (item: T, done: Callback<R>) => void,
  done: Callback<R[]>,
): void {
  const results: R[] = [];
  let started = 0;
  let running = 0;
  let failure: Error | null = null;

  function start(index: number): void {
    running += 1;
    work(items[index], (error, value) => {
      running -= 1;
      if (error) failure ??= error;
      else results[index] = value!;
      fill();
    });
  }

  function fill(): void {
    while (!failure && running < width && started < items.length) start(started++);
    if (running > 0) return;
    if (failure) done(failure);
    else done(null, results);
  }

  fill();
}
