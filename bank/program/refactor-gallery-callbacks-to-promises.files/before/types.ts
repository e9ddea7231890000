export type Callback<T> = (error: Error | null, value?: T) => void;

/** Each method calls back once, and never before it has returned. */
export interface Backend {
  login(done: Callback<string>): void;
  upload(token: string, name: string, done: Callback<string>): void;
  list(album: string, addresses: string[], done: Callback<void>): void;
  erase(name: string, done: Callback<void>): void;
  sleep(milliseconds: number, done: Callback<void>): void;
}

export interface Options {
  /** How many photos of one album are on their way at once: 1 or more. */
  width?: number;
  /** How often a busy server is tried for each photo. */
  tries?: number;
}

export function codeOf(error: Error): string | undefined {
  return (error as Error & { code?: string }).code;
}
