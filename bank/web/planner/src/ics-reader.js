import { addDays, isDate, wallClock } from './dates.js'
import { repeats, ruleDates } from './series.js'
import { categoryOf, newId } from './store.js'

// A quoted parameter may hold a colon.
const PROPERTY = /^([\w-]+)(?:;(?:"[^"]*"|[^":])*)?:(.*)$/
const MOMENT = /^(\d{4})(\d\d)(\d\d)(?:T([01]\d|2[0-3])([0-5]\d)\d\d(Z)?)?$/

/** Each VEVENT's own properties, as lists of values by name. */
function eventBlocks(lines) {
  const blocks = []
  const nesting = []
  for (const line of lines) {
    const [, written, value] = line.match(PROPERTY) ?? []
    const name = written?.toUpperCase()
    if (name === 'BEGIN') {
      nesting.push(value)
      if (value === 'VEVENT') blocks.push({})
    } else if (name === 'END') {
      nesting.pop()
    } else if (name && nesting.at(-1) === 'VEVENT') {
      const block = blocks.at(-1)
      block[name] = [...(block[name] ?? []), value]
    }
  }
  return blocks
}

/** The local { date, time }, without a time for a whole day. Null if it can't be read. */
function readMoment(text = '') {
  const [, year, month, day, hour, minute, utc] = text.match(MOMENT) ?? []
  const date = `${year}-${month}-${day}`
  if (!isDate(date)) return null
  const time = hour && `${hour}:${minute}`
  return utc ? wallClock(new Date(`${date}T${time}Z`)) : { date, time }
}

function readSpan(block) {
  const start = readMoment(block.DTSTART?.[0])
  const end = readMoment(block.DTEND?.[0])
  if (!start) return null
  const { date } = start
  if (!start.time) return { date, allDay: true, lastDate: end?.date > date ? addDays(end.date, -1) : date }
  return end?.date === date && end.time > start.time ? { date, start: start.time, end: end.time } : null
}

function readRule(text, date) {
  const parts = Object.fromEntries(
    text
      .split(';')
      .filter(Boolean)
      .map((part) => part.split('=')),
  )
  const { FREQ = '', UNTIL, COUNT, INTERVAL = '1', ...others } = parts
  const rule = { repeat: FREQ.toLowerCase(), until: readMoment(UNTIL)?.date }
  if (!repeats(rule) || INTERVAL !== '1' || Object.keys(others).length) return null
  if (COUNT === undefined) return rule
  if (!/^[1-9]\d{0,3}$/.test(COUNT)) return null
  let left = Number(COUNT)
  for (const until of ruleDates({ ...rule, date })) {
    left -= 1
    if (!left) return { ...rule, until }
  }
  return rule
}

function readEvent(block) {
  const title = block.SUMMARY?.[0].replace(/\\(.)/g, (_, sign) => (/n/i.test(sign) ? ' ' : sign)).trim()
  const span = readSpan(block)
  if (!title || !span) return null
  const category = categoryOf({ category: block.CATEGORIES?.[0].toLowerCase() })
  const event = { id: block.UID?.[0] || newId(), title, ...span, category }
  if (!block.RRULE) return event
  const rule = readRule(block.RRULE[0], span.date)
  const skip = (block.EXDATE ?? [])
    .flatMap((values) => values.split(','))
    .flatMap((value) => readMoment(value)?.date ?? [])
  return rule && { ...event, ...rule, skip: skip.length ? skip : undefined }
}

/** Null if the text is no calendar. */
export function readCalendar(text) {
  const lines = text.replace(/\r?\n[ \t]/g, '').split(/\r?\n/)
  if (!lines.includes('BEGIN:VCALENDAR')) return null
  const read = eventBlocks(lines).map(readEvent)
  const events = read.filter(Boolean)
  return { events, skipped: read.length - events.length }
}
