export interface Backend {
  login(): Promise<string>;
  upload(token: string, name: string): Promise<string>;
  list(album: string, addresses: string[]): Promise<void>;
  erase(name: string): Promise<void>;
  sleep(milliseconds: number): Promise<void>;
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
