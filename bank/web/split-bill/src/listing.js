// Which expenses a query shows, and in what order.
import { monthOf } from './dates.js'
import { categoryOf, involves } from './ledger.js'

const PAGE_SIZE = 10
const DIRECTIONS = { date: 0, 'amount-desc': -1, 'amount-asc': 1 }

export const SORTS = { date: '日期从新到旧', 'amount-desc': '金额从大到小', 'amount-asc': '金额从小到大' }

export function matching(expenses, { q, category, member, month }) {
  const text = q.trim().toLowerCase()
  return expenses.filter(
    (expense) =>
      expense.title.toLowerCase().includes(text) &&
      (!category || categoryOf(expense) === category) &&
      (!member || involves(expense, member)) &&
      (!month || monthOf(expense.date) === month),
  )
}

export function listingOf(expenses, query) {
  const found = matching(expenses, query)
    .reverse()
    .sort(
      (one, other) =>
        DIRECTIONS[query.sort] * (one.cents - other.cents) || other.date.localeCompare(one.date),
    )
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE))
  const page = Math.min(query.page, pages)
  return { found, pages, page, rows: found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE) }
}
