export type Lifetime = 'singleton' | 'scoped' | 'transient';

export interface Definition {
  create: (...needs: any[]) => unknown;
  /** Each is "name", "name?" if it may be absent, or "all:tag" for a list. */
  needs?: string[];
  lifetime?: Lifetime;
  tags?: string[];
  dispose?: (value: any) => void;
}

export interface Service extends Definition {
  name: string;
  needs: string[];
  lifetime: Lifetime;
  tags: string[];
}

const LIFETIMES = ['singleton', 'scoped', 'transient'];

export class Registry {
  private services = new Map<string, Service>();

  add(name: string, definition: Definition): void {
    const { needs = [], lifetime = 'singleton', tags = [] } = definition;
    if (!/^[\w.]+$/.test(name)) throw new TypeError(`bad name: ${name}`);
    if (!LIFETIMES.includes(lifetime)) throw new TypeError(`unknown lifetime: ${lifetime}`);
    if (this.services.has(name)) throw new TypeError(`${name} is registered twice`);
    this.services.set(name, { ...definition, name, lifetime, needs: [...needs], tags: [...tags] });
  }

  find(name: string): Service | undefined {
    return this.services.get(name);
  }

  tagged(tag: string): Service[] {
    return [...this.services.values()].filter((service) => service.tags.includes(tag));
  }
}
