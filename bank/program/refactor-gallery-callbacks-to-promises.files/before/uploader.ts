import type { Session } from './session.ts';
import { codeOf } from './types.ts';
import type { Backend, Callback } from './types.ts';

const FIRST_PAUSE = 100;

export class Uploader {
  private backend: Backend;
  private session: Session;
  private tries: number;

  constructor(backend: Backend, session: Session, tries: number) {
    this.backend = backend;
    this.session = session;
    this.tries = tries;
  }

  send(name: string, done: Callback<string>): void {
    this.attempt(name, 1, false, done);
  }

  private attempt(name: string, count: number, renewed: boolean, done: Callback<string>): void {
    this.session.get((error, token) => {
      if (error) return done(error);
      this.backend.upload(token!, name, (error, address) => {
        if (!error) return done(null, address);
        if (codeOf(error) === 'EXPIRED' && !renewed) {
          this.session.forget(token!);
          return this.attempt(name, count, true, done);
        }
        if (codeOf(error) !== 'BUSY' || count >= this.tries) return done(error);
        this.backend.sleep(FIRST_PAUSE * 2 ** (count - 1), (interrupted) => {
          if (interrupted) return done(error);
          this.attempt(name, count + 1, renewed, done);
        });
      });
    });
  }
}
