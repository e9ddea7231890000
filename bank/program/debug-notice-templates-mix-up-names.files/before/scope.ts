export class Scope {
  private names: Map<string, unknown>;
  private parent?: Scope;

  constructor(names: Record<string, unknown>, parent?: Scope) {
    this.names = new Map(Object.entries(names));
    this.parent = parent;
  }

  child(names: Record<string, unknown> = {}): Scope {
    return new Scope(names, this);
  }

  set(name: string, value: unknown): void {
    this.names.set(name, value);
  }

  lookup(path: string[]): unknown {
    let value: any = this.names.get(path[0]);
    for (const key of path.slice(1)) value = value?.[key];
    return value ?? this.parent?.lookup(path);
  }
}
