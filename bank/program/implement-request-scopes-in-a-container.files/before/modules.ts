import { Container } from './container.ts';
import type { Definition } from './registry.ts';

export type Module = Record<string, Definition>;

/** A service that is simply a value, such as a setting. */
export function constant(value: unknown): Definition {
  return { create: () => value };
}

/** Later modules replace the services of earlier ones, which is how tests swap in fakes. */
export function assemble(...modules: Module[]): Container {
  const container = new Container();
  const definitions: Module = Object.assign({}, ...modules);
  for (const [name, definition] of Object.entries(definitions)) container.register(name, definition);
  return container;
}
