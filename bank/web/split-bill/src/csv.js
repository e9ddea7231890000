export function decode(bytes) {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return new TextDecoder('gbk').decode(bytes)
  }
}

/** Rows of trimmed fields. Empty rows are kept, so that rows are numbered as in a spreadsheet. */
export function parseCsv(text) {
  const rows = [[]]
  for (const [, quoted, bare, end] of text.matchAll(
    /(?:[ \t]*"((?:[^"]|"")*)"[ \t]*|([^,\n]*))(,|\r?\n|$)/g,
  )) {
    rows.at(-1).push((quoted?.replaceAll('""', '"') ?? bare).trim())
    if (!end) break
    if (end !== ',') rows.push([])
  }
  return rows
}
