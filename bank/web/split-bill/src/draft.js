// What the expense form holds, as typed, and the expense that it stands for.
import { today } from './dates.js'
import { categoryOf } from './ledger.js'
import { convert, parseCents, plain, sum } from './money.js'
import { parseWeight, WEIGHT_PROBLEM } from './shares.js'

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object ?? {}).map(([key, value]) => [key, change(value)]))

export function blankDraft() {
  return {
    title: '',
    amount: '',
    currency: 'CNY',
    date: today(),
    payer: '',
    category: 'other',
    mode: 'equal',
    ticks: {},
    othersShare: true,
    weights: {},
    parts: {},
    storedRate: null,
  }
}

export function draftOf(expense) {
  const { title, date, payer, currency = 'CNY', mode = 'equal', rate } = expense
  return {
    title,
    amount: plain(currency === 'CNY' ? expense.cents : expense.foreignCents),
    currency,
    date,
    payer,
    category: categoryOf(expense),
    mode,
    ticks: Object.fromEntries(expense.sharers.map((id) => [id, true])),
    othersShare: false,
    weights: mapValues(expense.weights, String),
    parts: mapValues(expense.parts, plain),
    storedRate: { currency, date, rate },
  }
}

// Members come and go while the form is open, so these are worked out each time.
export const isSharing = (draft, id) => draft.ticks[id] ?? draft.othersShare
export const payerOf = (draft, members) =>
  (members.find(({ id }) => id === draft.payer) ?? members[0])?.id ?? ''

/** What is mistyped is null. What doesn't apply is undefined, so that it clears the stored field. */
export function expenseOf(draft, members, rate) {
  const sharers = members.map(({ id }) => id).filter((id) => isSharing(draft, id))
  const bySharer = (read) => Object.fromEntries(sharers.map((id) => [id, read(id)]))
  const typed = parseCents(draft.amount)
  const isForeign = draft.currency !== 'CNY'
  return {
    title: draft.title.trim(),
    cents: typed && rate ? convert(typed, rate) : typed,
    date: draft.date,
    payer: payerOf(draft, members),
    sharers,
    category: draft.category,
    mode: draft.mode === 'equal' ? undefined : draft.mode,
    weights: draft.mode === 'weights' ? bySharer((id) => parseWeight(draft.weights[id] ?? '1')) : undefined,
    parts: draft.mode === 'exact' ? bySharer((id) => parseCents(draft.parts[id]?.trim() || '0')) : undefined,
    currency: isForeign ? draft.currency : undefined,
    foreignCents: isForeign ? typed : undefined,
    rate,
  }
}

export const unassignedCents = ({ cents, parts }) =>
  (cents ?? 0) - sum(Object.values(parts).map((part) => part ?? 0))

export function problemWith(expense) {
  const hasMistyped = (values) => Object.values(values ?? {}).includes(null)
  if (!expense.payer) return '请先添加成员'
  if (!expense.title) return '请输入事项'
  if (!expense.cents) return '金额不正确'
  if (!expense.date) return '请选择日期'
  if (!expense.sharers.length) return '请至少选择一人'
  if (hasMistyped(expense.weights)) return WEIGHT_PROBLEM
  if (hasMistyped(expense.parts)) return '分摊金额不正确'
  if (expense.parts && unassignedCents(expense)) return '分摊之和须等于总金额'
  return ''
}
