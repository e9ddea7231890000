export class WiringError extends Error {
  path: string[];

  constructor(problem: string, path: string[]) {
    super(`${problem}: ${path.join(' -> ')}`);
    this.path = path;
  }
}

export class MissingError extends WiringError {
  constructor(path: string[]) {
    super('not registered', path);
  }
}

export class CycleError extends WiringError {
  constructor(path: string[]) {
    super('needs itself', path);
  }
}

export class DisposedError extends Error {
  constructor() {
    super('already disposed');
  }
}
