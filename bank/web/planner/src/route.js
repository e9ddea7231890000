// What is shown, kept in the hash: { view: 'week', at: its Monday } or { view: 'month', at: 'YYYY-MM' }.
import { addDays, addMonths, isDate, mondayOf, monthOf, today } from './dates.js'

const listeners = []
let route = fromHash()

function fromHash() {
  const [, view, at] = location.hash.match(/^#\/(week|month)\/(.+)$/) ?? []
  if (view === 'month' && isDate(`${at}-01`)) return { view, at }
  return { view: 'week', at: mondayOf(view === 'week' && isDate(at) ? at : today()) }
}

function follow() {
  route = fromHash()
  listeners.forEach((listener) => listener())
}

function go(view, at) {
  if (view === route.view && at === route.at) return
  history.pushState(null, '', `#/${view}/${at}`)
  follow()
}

window.addEventListener('hashchange', follow)

export const currentRoute = () => route
export const onRoute = (listener) => listeners.push(listener)
export const showWeekOf = (date) => go('week', mondayOf(date))

/** In the view that is shown. */
export function showDate(date) {
  if (route.view === 'week') showWeekOf(date)
  else go('month', monthOf(date))
}

export function step(direction) {
  go(route.view, route.view === 'week' ? addDays(route.at, 7 * direction) : addMonths(route.at, direction))
}

/** Today if it is shown, or else the first day of the week or month. */
export function leadingDate() {
  if (route.view === 'week') return mondayOf(today()) === route.at ? today() : route.at
  return monthOf(today()) === route.at ? today() : `${route.at}-01`
}

export function switchTo(view) {
  if (view === route.view) return
  if (view === 'month') go('month', monthOf(addDays(route.at, 3)))
  else showWeekOf(leadingDate())
}
