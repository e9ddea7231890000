import { datesFrom, dayLabel, toMinutes, toTime, wallClock } from './dates.js'
import { byId, element } from './dom.js'
import { beginCreating, beginMoving, beginResizing } from './dragging.js'
import { editOccurrence } from './editor.js'
import { inColumns, PX_PER_MINUTE, verticalPlace } from './layout.js'
import { occurrencesOn } from './series.js'
import { categoryOf, shownEvents } from './store.js'

const nowLine = element('div', { id: 'now' })
const dataOf = (event) => ({ id: event.id, category: categoryOf(event) })

function eventBox({ occurrence, column, columns }) {
  const { event } = occurrence
  const handle = element('div', { className: 'resize' })
  return element(
    'div',
    {
      className: 'event',
      data: dataOf(event),
      style: { ...verticalPlace(event), left: `${(100 * column) / columns}%`, width: `${100 / columns}%` },
      onpointerdown: (press) => (press.target === handle ? beginResizing : beginMoving)(press, occurrence),
    },
    element('div', { className: 'event-title' }, event.title),
    element('div', { className: 'event-time' }, `${event.start}-${event.end}`),
    handle,
  )
}

function banner(occurrence) {
  const { event } = occurrence
  const onclick = () => editOccurrence(occurrence)
  return element('div', { className: 'banner', data: dataOf(event), onclick }, event.title)
}

function dayColumn(date) {
  const occurrences = occurrencesOn(shownEvents(), date)
  const timed = occurrences.filter(({ event }) => !event.allDay)
  const slots = element('div', { className: 'slots' }, ...inColumns(timed).map(eventBox))
  slots.addEventListener('pointerdown', (press) => {
    if (press.target === slots) beginCreating(press, date)
  })
  return element(
    'section',
    { className: 'day', data: { date } },
    element('div', { className: 'day-name' }, dayLabel(date)),
    element('div', {}, ...occurrences.filter(({ event }) => event.allDay).map(banner)),
    slots,
  )
}

export function drawWeek(monday) {
  const hours = Array.from({ length: 24 }, (_, hour) => element('div', {}, toTime(hour * 60)))
  byId('week').replaceChildren(
    element('div', { className: 'hours' }, ...hours),
    ...datesFrom(monday, 7).map(dayColumn),
  )
}

/** Draws nothing anew, so a drag or a click that is under way goes on. */
export function markNow() {
  const { date, time } = wallClock()
  for (const day of document.querySelectorAll('.day, .cell')) {
    day.classList.toggle('today', day.dataset.date === date)
  }
  nowLine.remove()
  nowLine.style.top = `${toMinutes(time) * PX_PER_MINUTE}px`
  document.querySelector('.today .slots')?.append(nowLine)
}
