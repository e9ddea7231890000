import { DisposedError, ScopeError } from './errors.ts';
import { Owner } from './owner.ts';
import { plan } from './plan.ts';
import type { Step } from './plan.ts';
import { Registry } from './registry.ts';
import type { Definition } from './registry.ts';

export class Container {
  private registry = new Registry();
  private owner = new Owner();
  private started = false;
  private scopes = new Set<Owner>();

  /** Services can be registered until the first one is asked for. */
  register(name: string, definition: Definition): this {
    if (this.started) throw new Error('the container is in use');
    this.registry.add(name, definition);
    return this;
  }

  get(name: string): unknown {
    return this.resolve(name, this.owner);
  }

  scope() {
    if (this.owner.disposed) throw new DisposedError();
    const owner = new Owner();
    this.scopes.add(owner);
    return {
      get: (name: string) => this.resolve(name, owner),
      dispose: () => {
        this.scopes.delete(owner);
        const errors = owner.dispose();
        if (errors.length > 0) throw new AggregateError(errors, 'some services failed to stop');
      },
    };
  }

  private resolve(name: string, owner: Owner): unknown {
    if (owner.disposed) throw new DisposedError();
    this.started = true;
    const step = plan(this.registry, name);
    checkScopes(step, owner !== this.owner);
    return this.make(step, owner);
  }

  dispose(): void {
    const errors = [this.owner, ...this.scopes].reverse().flatMap((owner) => owner.dispose());
    this.scopes.clear();
    if (errors.length > 0) throw new AggregateError(errors, 'some services failed to stop');
  }

  private make(step: Step, asker: Owner): unknown {
    if (step.kind === 'absent') return undefined;
    if (step.kind === 'list') return step.items.map((item) => this.make(item, asker));
    const { service } = step;
    const owner = service.lifetime === 'singleton' ? this.owner : asker;
    const shared = service.lifetime !== 'transient';
    if (shared && owner.has(service.name)) return owner.find(service.name);
    const value = service.create(...step.needs.map((need) => this.make(need, owner)));
    owner.adopt(service, value, shared);
    return value;
  }
}

function checkScopes(step: Step, inScope: boolean): void {
  if (step.kind === 'list') step.items.forEach((item) => checkScopes(item, inScope));
  if (step.kind !== 'service') return;
  const { name, lifetime } = step.service;
  if (lifetime === 'scoped' && !inScope) throw new ScopeError(name);
  step.needs.forEach((need) => checkScopes(need, inScope && lifetime !== 'singleton'));
}
