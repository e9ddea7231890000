import { dateLabel, today } from './dates.js'
import { byId, element } from './dom.js'
import { showWeekOf } from './route.js'
import { nearestDate } from './series.js'
import { shownEvents } from './store.js'

const input = byId('search')
const list = byId('results')
let found = []
let active = 0

function matching(pattern) {
  const day = today()
  const dated = shownEvents()
    .filter(({ title }) => pattern.test(title))
    .map((event) => ({ title: event.title, date: nearestDate(event, day) }))
    .filter(({ date }) => date)
    .sort((one, other) => one.date.localeCompare(other.date))
  return [...dated.filter(({ date }) => date >= day), ...dated.filter(({ date }) => date < day).reverse()]
}

function clear() {
  input.value = ''
  drawResults()
}

function choose({ date }) {
  clear()
  showWeekOf(date)
}

function row(result, pattern, isActive) {
  // Splitting on a group leaves the matches at the odd places.
  const pieces = result.title
    .split(pattern)
    .map((text, index) => (index % 2 ? element('mark', {}, text) : text))
  return element(
    'li',
    { className: isActive ? 'result active' : 'result', onclick: () => choose(result) },
    element('span', { className: 'result-title' }, ...pieces),
    element('span', { className: 'result-date' }, dateLabel(result.date)),
  )
}

export function drawResults() {
  const text = input.value.trim()
  const pattern = new RegExp(`(${text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')})`, 'i')
  found = text ? matching(pattern) : []
  if (active >= found.length) active = 0
  list.hidden = !text
  list.replaceChildren(...found.map((result, index) => row(result, pattern, index === active)))
  if (text && !found.length) list.append(element('li', {}, 'No events found'))
}

input.addEventListener('input', () => {
  active = 0
  drawResults()
})

input.addEventListener('keydown', (press) => {
  if (press.key === 'Escape') clear()
  if (!found.length) return
  if (press.key === 'Enter') choose(found[active])
  const direction = { ArrowDown: 1, ArrowUp: -1 }[press.key]
  if (direction) {
    press.preventDefault()
    active = (active + direction + found.length) % found.length
    drawResults()
  }
})
