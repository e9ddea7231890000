export type Token =
  | { kind: 'text'; text: string }
  | { kind: 'value' | 'partial' | 'close'; name: string }
  | { kind: 'open'; name: string; args: string[] };

function tag(body: string): Token {
  if (body === '') throw new SyntaxError('空标签');
  const [name, ...args] = body.slice(1).trim().split(/\s+/);
  switch (body[0]) {
    case '#':
      return { kind: 'open', name, args };
    case '/':
      return { kind: 'close', name };
    case '>':
      return { kind: 'partial', name };
    default:
      return { kind: 'value', name: body };
  }
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  while (at < source.length) {
    const start = source.indexOf('{{', at);
    if (start < 0) break;
    const end = source.indexOf('}}', start);
    if (end < 0) throw new SyntaxError('标签没有结束');
    if (start > at) tokens.push({ kind: 'text', text: source.slice(at, start) });
    tokens.push(tag(source.slice(start + 2, end).trim()));
    at = end + 2;
  }
  if (at < source.length) tokens.push({ kind: 'text', text: source.slice(at) });
  return tokens;
}
