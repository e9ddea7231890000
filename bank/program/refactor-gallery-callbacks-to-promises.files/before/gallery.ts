import { Locks } from './locks.ts';
import { mapLimited } from './pool.ts';
import { Session } from './session.ts';
import type { Backend, Callback, Options } from './types.ts';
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
  publish(album: string, names: string[], done: Callback<string[]>): void {
    if (new Set(names).size !== names.length) return done(new RangeError('a photo is named twice'));
    this.locks.hold(album, (release: Callback<string[]>) => {
      const sent: string[] = [];
      const send = (name: string, next: Callback<string>) =>
        this.uploader.send(name, (error, address) => {
          if (!error) sent.push(name);
          next(error, address);
        });
      const fail = (error: Error) => this.eraseQuietly(sent, () => release(error));
      mapLimited(names, this.width, send, (error, addresses) => {
        if (error) return fail(error);
        this.backend.list(album, addresses!, (error) => (error ? fail(error) : release(null, addresses)));
      });
    }, done);
  }

  /** Gives how many of the photos were erased. */
  remove(album: string, names: string[], done: Callback<number>): void {
    this.locks.hold(album, (release: Callback<number>) => {
      this.backend.list(album, [], (error) => {
        if (error) return release(error);
        this.eraseQuietly(names, (erased) => release(null, erased));
      });
    }, done);
  }

  private eraseQuietly(names: string[], done: (erased: number) => void): void {
    const erase = (name: string, next: Callback<boolean>) =>
      this.backend.erase(name, (error) => next(null, !error));
    mapLimited(names, 1, erase, (_, results) => done(results!.filter(Boolean).length));
  }
}
