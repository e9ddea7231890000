import type { Container } from './container.ts';

export interface Probe {
  name: string;
  /** Throws if the service is unwell. */
  check(): void;
}

/** Runs every service tagged "probe", and gives a line for each that fails. */
export function complaints(container: Container): string[] {
  const lines: string[] = [];
  for (const probe of container.get('all:probe') as Probe[]) {
    try {
      probe.check();
    } catch (error) {
      lines.push(`${probe.name}: ${(error as Error).message}`);
    }
  }
  return lines;
}
