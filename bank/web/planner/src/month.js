import { addDays, addMonths, datesFrom, dayLabel, daysBetween, mondayOf, monthOf } from './dates.js'
import { byId, element } from './dom.js'
import { editOccurrence } from './editor.js'
import { showWeekOf } from './route.js'
import { occurrencesOn } from './series.js'
import { categoryOf, shownEvents } from './store.js'

const MOST_CHIPS = 3

function chip(occurrence) {
  const { event } = occurrence
  const onclick = () => editOccurrence(occurrence)
  return element('div', { className: 'chip', data: { category: categoryOf(event) }, onclick }, event.title)
}

function cell(date, month) {
  const occurrences = occurrencesOn(shownEvents(), date)
  const made = element(
    'div',
    { className: monthOf(date) === month ? 'cell' : 'cell outside', data: { date } },
    element('div', { className: 'cell-name' }, dayLabel(date)),
    ...occurrences.slice(0, MOST_CHIPS).map(chip),
  )
  const rest = occurrences.length - MOST_CHIPS
  if (rest > 0) {
    made.append(element('button', { className: 'more', onclick: () => showWeekOf(date) }, `+${rest} more`))
  }
  return made
}

export function drawMonth(month) {
  const first = mondayOf(`${month}-01`)
  const lastMonday = mondayOf(addDays(`${addMonths(month, 1)}-01`, -1))
  const dates = datesFrom(first, daysBetween(first, lastMonday) + 7)
  byId('month').replaceChildren(...dates.map((date) => cell(date, month)))
}
