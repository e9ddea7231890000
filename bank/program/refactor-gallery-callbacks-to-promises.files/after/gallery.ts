import { Locks } from './locks.ts';
import { mapLimited } from './pool.ts';
import { Session } from './session.ts';
import type { Backend, Options } from './types.ts';
import { Uploader } from './uploader.ts';

export class Gallery {
  private backend: Backend;
  private width: number;
  private locks = new Locks();
  private uploader: Uploader;

  constructor(backend: Backend, options: Options = {}) {
    this.backend = backend;
    this.width = options.width ?? 2;
    this.uploader = new Uploader(backend, new Session(backend), options.tries ?? 3);
  }

  /** Uploads the photos, and then lists them in the album. Gives their addresses. */
  async publish(album: string, names: string[]): Promise<string[]> {
    if (new Set(names).size !== names.length) throw new RangeError('a photo is named twice');
    return this.locks.hold(album, async () => {
      const sent: string[] = [];
      try {
        const addresses = await mapLimited(names, this.width, async (name) => {
          const address = await this.uploader.send(name);
          sent.push(name);
          return address;
        });
        await this.backend.list(album, addresses);
        return addresses;
      } catch (error) {
        await this.eraseQuietly(sent);
        throw error;
      }
    });
  }

  /** Gives how many of the photos were erased. */
  async remove(album: string, names: string[]): Promise<number> {
    return this.locks.hold(album, async () => {
      await this.backend.list(album, []);
      return this.eraseQuietly(names);
    });
  }

  private async eraseQuietly(names: string[]): Promise<number> {
    let erased = 0;
    for (const name of names) {
      try {
        await this.backend.erase(name);
        erased += 1;
      } catch {
        // A leftover file does no harm.
      }
    }
    return erased;
  }
}
