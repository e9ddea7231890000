import type { Service } from './registry.ts';

/** Keeps what has been made, until it is disposed. */
export class Owner {
  disposed = false;
  private shared = new Map<string, unknown>();
  private disposers: (() => void)[] = [];

  has(name: string): boolean {
    return this.shared.has(name);
  }

  find(name: string): unknown {
    return this.shared.get(name);
  }

  adopt(service: Service, value: unknown, shared: boolean): void {
    if (shared) this.shared.set(service.name, value);
    const { dispose } = service;
    if (dispose) this.disposers.push(() => dispose(value));
  }

  /** Newest first, each once, and all of them even if some fail. Returns the failures. */
  dispose(): unknown[] {
    this.disposed = true;
    this.shared.clear();
    const errors: unknown[] = [];
    for (const disposer of this.disposers.splice(0).reverse()) {
      try {
        disposer();
      } catch (error) {
        errors.push(error);
      }
    }
    return errors;
  }
}
