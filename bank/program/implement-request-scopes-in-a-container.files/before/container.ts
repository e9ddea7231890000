import { DisposedError } from './errors.ts';
import { Owner } from './owner.ts';
import { plan } from './plan.ts';
import type { Step } from './plan.ts';
import { Registry } from './registry.ts';
import type { Definition } from './registry.ts';

export class Container {
  private registry = new Registry();
  private owner = new Owner();
  private started = false;

  /** Services can be registered until the first one is asked for. */
  register(name: string, definition: Definition): this {
    if (this.started) throw new Error('the container is in use');
    this.registry.add(name, definition);
    return this;
  }

  get(name: string): unknown {
    if (this.owner.disposed) throw new DisposedError();
    this.started = true;
    return this.make(plan(this.registry, name));
  }

  dispose(): void {
    const errors = this.owner.dispose();
    if (errors.length > 0) throw new AggregateError(errors, 'some services failed to stop');
  }

  private make(step: Step): unknown {
    if (step.kind === 'absent') return undefined;
    if (step.kind === 'list') return step.items.map((item) => this.make(item));
    const { service } = step;
    const shared = service.lifetime === 'singleton';
    if (shared && this.owner.has(service.name)) return this.owner.find(service.name);
    const value = service.create(...step.needs.map((need) => this.make(need)));
    this.owner.adopt(service, value, shared);
    return value;
  }
}
