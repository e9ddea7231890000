// The events, their history and the hidden categories. Events are never changed in place.
const EVENTS_KEY = 'planner.events'
const HIDDEN_KEY = 'planner.hidden'
const MOST_STEPS = 100

export const CATEGORIES = ['work', 'home', 'health']
export const categoryOf = (event) => (CATEGORIES.includes(event.category) ? event.category : 'work')
export const newId = () => crypto.randomUUID()

function readArray(key) {
  try {
    const value = JSON.parse(localStorage.getItem(key))
    return Array.isArray(value) ? value : []
  } catch {
    return []
  }
}

let events = readArray(EVENTS_KEY)
const hidden = new Set(readArray(HIDDEN_KEY))
const past = []
const future = []
const listeners = []

const announce = () => listeners.forEach((listener) => listener())

function keep(next) {
  events = next
  localStorage.setItem(EVENTS_KEY, JSON.stringify(events))
  announce()
}

export const onChange = (listener) => listeners.push(listener)
export const allEvents = () => events
export const isShown = (category) => !hidden.has(category)
export const shownEvents = () => events.filter((event) => isShown(categoryOf(event)))
export const canUndo = () => past.length > 0
export const canRedo = () => future.length > 0

export function setShown(category, shown) {
  if (shown) hidden.delete(category)
  else hidden.add(category)
  localStorage.setItem(HIDDEN_KEY, JSON.stringify([...hidden]))
  announce()
}

/** One undo step, unless nothing differs. */
export function commit(next) {
  if (JSON.stringify(next) === JSON.stringify(events)) return
  past.push(events)
  if (past.length > MOST_STEPS) past.shift()
  future.length = 0
  keep(next)
}

export function undo() {
  if (!canUndo()) return
  future.push(events)
  keep(past.pop())
}

export function redo() {
  if (!canRedo()) return
  past.push(events)
  keep(future.pop())
}
