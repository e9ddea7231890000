// When events happen. An occurrence is { event, date }, where date is the day on which it begins.
import { addDays, addMonths, datesFrom, dayOf, daysBetween, isDate, monthOf } from './dates.js'

const STEP_DAYS = { daily: 1, weekly: 7 }

export const repeats = (event) => ['daily', 'weekly', 'monthly'].includes(event.repeat)
export const extraDays = (event) => (event.allDay ? daysBetween(event.date, event.lastDate ?? event.date) : 0)
const isSkipped = (event, date) => event.skip?.includes(date) ?? false

function beginsOn(event, date) {
  if (!repeats(event)) return date === event.date
  if (date < event.date || (event.until && date > event.until) || isSkipped(event, date)) return false
  if (event.repeat === 'monthly') return dayOf(date) === dayOf(event.date)
  return daysBetween(event.date, date) % STEP_DAYS[event.repeat] === 0
}

function inListOrder({ event: one }, { event: other }) {
  const startOf = (event) => (event.allDay ? '' : event.start)
  return startOf(one).localeCompare(startOf(other)) || one.title.localeCompare(other.title)
}

/** All that covers the day: all-day events first, then by start and title. */
export function occurrencesOn(events, day) {
  return events
    .flatMap((event) =>
      datesFrom(addDays(day, -extraDays(event)), extraDays(event) + 1)
        .filter((date) => beginsOn(event, date))
        .map((date) => ({ event, date })),
    )
    .sort(inListOrder)
}

/** The dates of a series' rule, skipped ones too. Endless without an "until". */
export function* ruleDates(event) {
  for (let index = 0; ; index += 1) {
    const date =
      event.repeat === 'monthly'
        ? addMonths(monthOf(event.date), index) + event.date.slice(7)
        : addDays(event.date, index * STEP_DAYS[event.repeat])
    if (event.until && date > event.until) return
    if (isDate(date)) yield date
  }
}

/** The first occurrence from the day on, or else the last one. Null if all are skipped. */
export function nearestDate(event, day) {
  if (!repeats(event)) return event.date
  let found = null
  for (const date of ruleDates(event)) {
    if (isSkipped(event, date)) continue
    found = date
    if (date >= day) break
  }
  return found
}
