const pad = (number) => String(number).padStart(2, '0')
const written = (date) => `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`

export const today = () => written(new Date())
export const monthOf = (date) => date.slice(0, 7)
export const isMonth = (text) => /^\d{4}-(0[1-9]|1[0-2])$/.test(text)

export function monthBefore(month) {
  const [year, number] = month.split('-').map(Number)
  return number === 1 ? `${year - 1}-12` : `${year}-${pad(number - 1)}`
}

/** Reads 2026-03-05 and 2026/3/5. Null if there is no such day. */
export function parseDate(text) {
  const [, year, month, day] = text.match(/^(\d{4})[-/](\d\d?)[-/](\d\d?)$/) ?? []
  const date = `${year}-${pad(month)}-${pad(day)}`
  return written(new Date(year, month - 1, day)) === date ? date : null
}
