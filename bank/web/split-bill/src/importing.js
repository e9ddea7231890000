import { parseDate } from './dates.js'
import { CATEGORIES, memberNamed, newId } from './ledger.js'
import { parseCents } from './money.js'
import { parseWeight, WEIGHT_PROBLEM } from './shares.js'

const REQUIRED = ['日期', '事项', '金额', '付款人']

function readSharer(text) {
  const [name, weight] = text.split('*')
  return { name: name.trim(), weight: parseWeight(weight ?? '1'), isWeighted: weight !== undefined }
}

function readRow(header, fields) {
  const field = (name) => fields[header.indexOf(name)] ?? ''
  return {
    date: parseDate(field('日期')),
    title: field('事项'),
    cents: parseCents(field('金额').replace(/^[¥￥]|,/g, '')),
    payer: field('付款人'),
    sharers: field('参与人')
      .split('、')
      .map(readSharer)
      .filter(({ name }) => name),
    category: Object.keys(CATEGORIES).find((key) => CATEGORIES[key] === field('分类')) ?? 'other',
  }
}

function problemWith(row) {
  if (!row.date) return '日期不正确'
  if (!row.title) return '请输入事项'
  if (!row.cents) return '金额不正确'
  if (!row.payer) return '请输入付款人'
  return row.sharers.every(({ weight }) => weight) ? '' : WEIGHT_PROBLEM
}

/** The rows name people, and have no ids yet. They are fit to import only if there are no errors. */
export function readTable([header, ...lines]) {
  const errors = REQUIRED.filter((name) => !header.includes(name)).map((name) => `缺少列：${name}`)
  const rows = []
  if (errors.length) return { rows, errors }
  for (const [index, fields] of lines.entries()) {
    if (!fields.some(Boolean)) continue
    const row = readRow(header, fields)
    const problem = problemWith(row)
    if (problem) errors.push(`第 ${index + 2} 行：${problem}`)
    else rows.push(row)
  }
  return { rows, errors }
}

export function withRows(ledger, rows) {
  const members = [...ledger.members]
  for (const name of rows.flatMap((row) => [row.payer, ...row.sharers.map((sharer) => sharer.name)])) {
    if (!memberNamed(members, name)) members.push({ id: newId(), name })
  }
  const idOf = (name) => memberNamed(members, name).id
  const expenses = rows.map((row) => {
    const weights = Object.fromEntries(row.sharers.map(({ name, weight }) => [idOf(name), weight]))
    const sharers = members.map(({ id }) => id).filter((id) => !row.sharers.length || id in weights)
    const split = row.sharers.some(({ isWeighted }) => isWeighted) ? { mode: 'weights', weights } : {}
    return { id: newId(), ...row, payer: idOf(row.payer), sharers, ...split }
  })
  return { ...ledger, members, expenses: [...ledger.expenses, ...expenses] }
}
