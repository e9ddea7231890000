// Amounts are whole cents, so sums are exact.
const MOST_CENTS = 100_000_000

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0)
export const totalOf = (expenses) => sum(expenses.map(({ cents }) => cents))
export const plain = (cents) => (cents / 100).toFixed(2)
export const yuan = (cents) => `¥${plain(cents).replace(/\B(?=(\d{3})+\.)/g, ',')}`

/** Zero too. Null if the text is no amount. */
export function parseCents(text) {
  const [, whole, fraction = ''] = text.trim().match(/^(\d+)(?:\.(\d{1,2}))?$/) ?? []
  const cents = Number(whole) * 100 + Number(fraction.padEnd(2, '0'))
  return cents <= MOST_CENTS ? cents : null
}

/** Rounded half up. The rate is a decimal string, which a float would not hold exactly. */
export function convert(cents, rate) {
  const [whole, fraction = ''] = rate.split('.')
  return Number((BigInt(cents) * BigInt(whole + fraction.padEnd(4, '0')) + 5000n) / 10000n)
}
