import type { Token } from './tokens.ts';

export type Block = { kind: 'block'; name: string; args: string[]; body: Node[] };
export type Node =
  | { kind: 'text'; text: string }
  | { kind: 'value'; path: string[] }
  | { kind: 'partial'; name: string; body?: Node[] }
  | Block;

const ARGUMENTS = new Map([['each', 2], ['if', 1], ['set', 1]]);

export function parse(tokens: Token[]): Node[] {
  const root: Node[] = [];
  const open: Block[] = [];
  for (const token of tokens) {
    const into = open.at(-1)?.body ?? root;
    switch (token.kind) {
      case 'text':
        into.push(token);
        break;
      case 'value':
        into.push({ kind: 'value', path: token.name.split('.') });
        break;
      case 'partial':
        into.push({ kind: 'partial', name: token.name });
        break;
      case 'open': {
        if (ARGUMENTS.get(token.name) !== token.args.length) {
          throw new SyntaxError(`写法不对：#${token.name}`);
        }
        const block: Block = { kind: 'block', name: token.name, args: token.args, body: [] };
        into.push(block);
        open.push(block);
        break;
      }
      case 'close':
        if (open.pop()?.name !== token.name) throw new SyntaxError(`多余的 /${token.name}`);
    }
  }
  if (open.length > 0) throw new SyntaxError(`#${open[0].name} 没有结束`);
  return root;
}
