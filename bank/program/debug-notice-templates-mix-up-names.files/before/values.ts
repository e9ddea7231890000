const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** 已经可以直接输出的 HTML。 */
export class Markup {
  html: string;

  constructor(html: string) {
    this.html = html;
  }
}

export function show(value: unknown): string {
  if (value instanceof Markup) return value.html;
  if (Array.isArray(value)) return value.map(show).join('、');
  return String(value ?? '').replace(/[&<>"]/g, (char) => ENTITIES[char]);
}

export function isTrue(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0;
  return Boolean(value);
}

export function itemsOf(value: unknown): unknown[] {
  if (value === null || value === undefined) return [];
  if (!Array.isArray(value)) throw new TypeError('each 需要列表');
  return value;
}
