import { addDays } from './dates.js'
import { extraDays, repeats } from './series.js'
import { categoryOf } from './store.js'

const MOST_BYTES = 75
const encoder = new TextEncoder()
const digits = (text) => text.replace(/\D/g, '')

function folded(line) {
  let text = ''
  let bytes = 0
  for (const character of line) {
    const size = encoder.encode(character).length
    if (bytes + size > MOST_BYTES) {
      text += '\r\n '
      bytes = 1
    }
    text += character
    bytes += size
  }
  return `${text}\r\n`
}

function eventLines(event, stamp) {
  const moment = (name, date, time) =>
    event.allDay ? `${name};VALUE=DATE:${digits(date)}` : `${name}:${digits(date)}T${digits(time)}00`
  const lines = [
    `UID:${event.id}`,
    `DTSTAMP:${stamp}`,
    `SUMMARY:${event.title.replace(/[\\,;]/g, '\\$&')}`,
    `CATEGORIES:${categoryOf(event)}`,
    moment('DTSTART', event.date, event.start),
    moment('DTEND', event.allDay ? addDays(event.date, extraDays(event) + 1) : event.date, event.end),
  ]
  if (repeats(event)) {
    const until = event.until ? `;UNTIL=${digits(event.until)}${event.allDay ? '' : 'T235959'}` : ''
    lines.push(`RRULE:FREQ=${event.repeat.toUpperCase()}${until}`)
    lines.push(...(event.skip ?? []).map((date) => moment('EXDATE', date, event.start)))
  }
  return ['BEGIN:VEVENT', ...lines, 'END:VEVENT']
}

export function writeCalendar(events) {
  const stamp = new Date().toISOString().replace(/[-:]|\.\d+/g, '')
  const body = events.flatMap((event) => eventLines(event, stamp))
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//Planner//EN', ...body, 'END:VCALENDAR']
    .map(folded)
    .join('')
}
