import { parse } from './parser.ts';
import type { Node } from './parser.ts';
import { renderNodes } from './render.ts';
import { Scope } from './scope.ts';
import { tokenize } from './tokens.ts';

export class Engine {
  private sources = new Map<string, string>();
  private trees = new Map<string, Node[]>();
  private globals: Record<string, unknown>;

  constructor(globals: Record<string, unknown> = {}) {
    this.globals = globals;
  }

  define(name: string, source: string): void {
    this.sources.set(name, source);
    this.trees.delete(name);
  }

  render(name: string, data: Record<string, unknown> = {}): string {
    const scope = new Scope(this.globals).child(data);
    return renderNodes(this.tree(name), scope, (partial) => this.tree(partial));
  }

  /** 给每位收件人各渲染一份。 */
  renderAll(name: string, recipients: Record<string, unknown>[]): string[] {
    return recipients.map((data) => this.render(name, data));
  }

  private tree(name: string): Node[] {
    let tree = this.trees.get(name);
    if (!tree) {
      const source = this.sources.get(name);
      if (source === undefined) throw new RangeError(`没有模板：${name}`);
      tree = parse(tokenize(source));
      this.trees.set(name, tree);
    }
    return tree;
  }
}
