import { sum } from './money.js'

export const WEIGHT_PROBLEM = '份数须为 1 到 99 的整数'

export function parseWeight(text) {
  return (/^\d\d?$/.test(text.trim()) && Number(text)) || null
}

/** By largest remainder. Sorting is stable, so ties go to the earlier one. */
function apportion(cents, weights) {
  const whole = sum(weights)
  const amounts = weights.map((weight) => Math.floor((cents * weight) / whole))
  const dropped = (index) => (cents * weights[index]) % whole
  const order = weights.map((_, index) => index).sort((one, other) => dropped(other) - dropped(one))
  for (const index of order.slice(0, cents - sum(amounts))) amounts[index] += 1
  return amounts
}

/** [{ member, cents }], in the order of the members. */
export function sharesOf(expense, members) {
  const sharers = members.filter(({ id }) => expense.sharers.includes(id))
  const weightOf = ({ id }) => (expense.mode === 'weights' ? expense.weights[id] : 1)
  const amounts =
    expense.mode === 'exact'
      ? sharers.map(({ id }) => expense.parts[id])
      : apportion(expense.cents, sharers.map(weightOf))
  return sharers.map((member, index) => ({ member, cents: amounts[index] }))
}

/** By member id. Above zero, the member is owed money. */
export function balancesOf({ members, expenses, payments }) {
  const balances = new Map(members.map(({ id }) => [id, 0]))
  const credit = (id, cents) => balances.set(id, balances.get(id) + cents)
  for (const expense of expenses) {
    credit(expense.payer, expense.cents)
    for (const { member, cents } of sharesOf(expense, members)) credit(member.id, -cents)
  }
  for (const { from, to, cents } of payments) {
    credit(from, cents)
    credit(to, -cents)
  }
  return balances
}
