import type { Backend } from './types.ts';

/** One login serves every upload. */
export class Session {
  private backend: Backend;
  private token?: string;
  private pending?: Promise<string>;

  constructor(backend: Backend) {
    this.backend = backend;
  }

  async get(): Promise<string> {
    if (this.token !== undefined) return this.token;
    this.pending ??= this.backend.login()
      .then((token) => {
        this.pending = undefined;
        return (this.token = token);
      });
    return this.pending;
  }

  forget(token: string): void {
    if (this.token === token) this.token = undefined;
  }
}
