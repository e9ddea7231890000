// The ledger is { members, expenses, payments }. A change makes a new one, so that old ones can be gone back to.
export const CATEGORIES = { food: '餐饮', housing: '居住', transport: '交通', other: '其他' }

export const newId = () => crypto.randomUUID()
export const categoryOf = (expense) => expense.category ?? 'other'
export const nameOf = (members, id) => members.find((member) => member.id === id)?.name ?? ''
export const involves = (expense, id) => expense.payer === id || expense.sharers.includes(id)

export function memberNamed(members, name) {
  return members.find((member) => member.name.toLowerCase() === name.toLowerCase())
}

export function nameProblem(others, name) {
  if (!name) return '请输入姓名'
  return memberNamed(others, name) ? '该成员已存在' : ''
}

export function hasRecords({ expenses, payments }, id) {
  return (
    expenses.some((expense) => involves(expense, id)) ||
    payments.some(({ from, to }) => from === id || to === id)
  )
}

export function added(ledger, list, values) {
  return { ...ledger, [list]: [...ledger[list], { id: newId(), ...values }] }
}

export function changed(ledger, list, ids, values) {
  return {
    ...ledger,
    [list]: ledger[list].map((each) => (ids.includes(each.id) ? { ...each, ...values } : each)),
  }
}

export function removed(ledger, list, ids) {
  return { ...ledger, [list]: ledger[list].filter((each) => !ids.includes(each.id)) }
}
