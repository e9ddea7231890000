import type { Block, Node } from './parser.ts';
import type { Scope } from './scope.ts';
import { isTrue, itemsOf, Markup, show } from './values.ts';

type Loader = (name: string) => Node[];

export function renderNodes(nodes: Node[], scope: Scope, load: Loader): string {
  return nodes.map((node) => renderNode(node, scope, load)).join('');
}

function renderNode(node: Node, scope: Scope, load: Loader): string {
  switch (node.kind) {
    case 'text':
      return show(new Markup(node.text));
    case 'value':
      return show(scope.lookup(node.path));
    case 'partial':
      // 用到时才加载，递归的模板才不会无限展开。
      node.body ??= load(node.name);
      return renderNodes(node.body, scope.child(), load);
    case 'block':
      return renderBlock(node, scope, load);
  }
}

function renderBlock(block: Block, scope: Scope, load: Loader): string {
  const [subject, alias] = block.args;
  if (block.name === 'set') {
    scope.set(subject, renderNodes(block.body, scope, load));
    return '';
  }
  const value = scope.lookup(subject.split('.'));
  if (block.name === 'if') {
    return isTrue(value) ? renderNodes(block.body, scope, load) : '';
  }
  return itemsOf(value)
    .map((item) => renderNodes(block.body, scope.child({ [alias]: item }), load))
    .join('');
}
