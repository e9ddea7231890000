// Moving, resizing and creating with the pointer. An outline shows what a release would give.
import { changePart } from './changes.js'
import { toMinutes, toTime } from './dates.js'
import { element } from './dom.js'
import { editNew, editOccurrence } from './editor.js'
import { PX_PER_MINUTE, verticalPlace } from './layout.js'

const CLICK_PX = 4
const QUARTER = 15
const LATEST = 23 * 60 + 45

const clamp = (value, least, most) => Math.max(least, Math.min(value, most))
const slotsOf = (date) => document.querySelector(`.day[data-date="${date}"] .slots`)
const span = (date, start, end) => ({ date, start: toTime(start), end: toTime(end) })

function minutesDragged(press, pointer) {
  return Math.round((pointer.pageY - press.pageY) / PX_PER_MINUTE / QUARTER) * QUARTER
}

function dateUnder(pointer) {
  const days = [...document.querySelectorAll('.day')]
  return (days.find((day) => pointer.clientX < day.getBoundingClientRect().right) ?? days.at(-1)).dataset.date
}

function track(press, { spanAt, onDrop, onClick }) {
  if (press.button !== 0) return
  const outline = element('div', { className: 'outline' })
  const listening = new AbortController()
  const listen = (type, listener) => window.addEventListener(type, listener, { signal: listening.signal })
  let isDrag = false

  function stop() {
    listening.abort()
    outline.remove()
  }

  listen('pointermove', (pointer) => {
    isDrag ||= Math.hypot(pointer.pageX - press.pageX, pointer.pageY - press.pageY) > CLICK_PX
    if (!isDrag) return
    const target = spanAt(pointer)
    Object.assign(outline.style, verticalPlace(target))
    slotsOf(target.date).append(outline)
  })
  listen('pointerup', (pointer) => {
    stop()
    if (isDrag) onDrop(spanAt(pointer))
    else onClick?.()
  })
  listen('pointercancel', stop)
  listen('keydown', ({ key }) => key === 'Escape' && stop())
}

function trackOccurrence(press, occurrence, spanAt) {
  const { event, date } = occurrence
  track(press, {
    spanAt,
    onClick: () => editOccurrence(occurrence),
    onDrop(target) {
      const isSame = target.date === date && target.start === event.start && target.end === event.end
      if (!isSame) changePart(occurrence, 'one', target)
    },
  })
}

export function beginMoving(press, occurrence) {
  const start = toMinutes(occurrence.event.start)
  const length = toMinutes(occurrence.event.end) - start
  trackOccurrence(press, occurrence, (pointer) => {
    const moved = clamp(start + minutesDragged(press, pointer), 0, LATEST - length)
    return span(dateUnder(pointer), moved, moved + length)
  })
}

export function beginResizing(press, occurrence) {
  const start = toMinutes(occurrence.event.start)
  const end = toMinutes(occurrence.event.end)
  trackOccurrence(press, occurrence, (pointer) => {
    // An event that starts after 23:30 has no end that meets both limits.
    const moved =
      start + QUARTER > LATEST ? end : clamp(end + minutesDragged(press, pointer), start + QUARTER, LATEST)
    return span(occurrence.date, start, moved)
  })
}

export function beginCreating(press, date) {
  const top = slotsOf(date).getBoundingClientRect().top + window.scrollY
  const quartersAt = (pointer) => (pointer.pageY - top) / PX_PER_MINUTE / QUARTER
  track(press, {
    onDrop: editNew,
    spanAt(pointer) {
      const ends = [quartersAt(press), quartersAt(pointer)]
      const start = clamp(Math.floor(Math.min(...ends)) * QUARTER, 0, LATEST - QUARTER)
      return span(date, start, clamp(Math.ceil(Math.max(...ends)) * QUARTER, start + QUARTER, LATEST))
    },
  })
}
