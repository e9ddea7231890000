import { codeOf } from './types.ts';

const ADVICE = new Map([
  ['BUSY', 'The server is busy. Try again in a few minutes.'],
  ['EXPIRED', 'Please sign in again.'],
  ['FULL', 'The album has no more room.'],
  ['HUGE', 'One of the photos is too large.'],
]);

function photos(count: number): string {
  return count === 1 ? '1 photo' : `${count} photos`;
}

export function published(album: string, addresses: string[]): string {
  return `${album} now shows ${photos(addresses.length)}.`;
}

export function removed(asked: number, erased: number): string {
  return erased === asked ? `Erased ${photos(erased)}.` : `Could not erase ${photos(asked - erased)}.`;
}

/** The status bar goes by the error's code, so errors must arrive unwrapped. */
export function failed(error: Error): string {
  return ADVICE.get(codeOf(error) ?? '') ?? error.message;
}
