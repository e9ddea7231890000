import type { Session } from './session.ts';
import { codeOf } from './types.ts';
import type { Backend } from './types.ts';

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

  async send(name: string, count = 1, renewed = false): Promise<string> {
    const token = await this.session.get();
    try {
      return await this.backend.upload(token, name);
    } catch (error: any) {
      if (codeOf(error) === 'EXPIRED' && !renewed) {
        this.session.forget(token);
        return this.send(name, count, true);
      }
      if (codeOf(error) !== 'BUSY' || count >= this.tries) throw error;
      try {
        await this.backend.sleep(FIRST_PAUSE * 2 ** (count - 1));
      } catch {
        throw error;
      }
      return this.send(name, count + 1, renewed);
    }
  }
}
