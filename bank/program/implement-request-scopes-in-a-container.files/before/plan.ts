import { CycleError, MissingError } from './errors.ts';
import type { Registry, Service } from './registry.ts';

export type Step =
  | { kind: 'absent' }
  | { kind: 'list'; items: Step[] }
  | { kind: 'service'; service: Service; needs: Step[] };

/** Works out all that a request needs, so that wiring errors show before anything is made. */
export function plan(registry: Registry, request: string): Step {
  const planned = new Map<string, Step>();
  const path: string[] = [];

  function forService(service: Service): Step {
    if (path.includes(service.name)) throw new CycleError([...path, service.name]);
    let step = planned.get(service.name);
    if (!step) {
      path.push(service.name);
      step = { kind: 'service', service, needs: service.needs.map(forNeed) };
      path.pop();
      planned.set(service.name, step);
    }
    return step;
  }

  function forNeed(need: string): Step {
    if (need.startsWith('all:')) {
      return { kind: 'list', items: registry.tagged(need.slice('all:'.length)).map(forService) };
    }
    const optional = need.endsWith('?');
    const name = optional ? need.slice(0, -1) : need;
    const service = registry.find(name);
    if (service) return forService(service);
    if (optional) return { kind: 'absent' };
    throw new MissingError([...path, name]);
  }

  return forNeed(request);
}
