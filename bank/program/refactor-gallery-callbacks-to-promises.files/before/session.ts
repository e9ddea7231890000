import type { Backend, Callback } from './types.ts';

/** One login serves every upload. */
export class Session {
  private backend: Backend;
  private token?: string;
  private waiting: Callback<string>[] = [];

  constructor(backend: Backend) {
    this.backend = backend;
  }

  get(done: Callback<string>): void {
    if (this.token !== undefined) return done(null, this.token);
    this.waiting.push(done);
    if (this.waiting.length > 1) return;
    this.backend.login((error, token) => {
      if (!error) this.token = token;
      for (const waiter of this.waiting.splice(0)) waiter(error, token);
    });
  }

  forget(token: string): void {
    if (this.token === token) this.token = undefined;
  }
}
