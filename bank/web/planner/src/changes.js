// What saving and deleting do to the stored events. Each call is one undo step.
import { addDays } from './dates.js'
import { repeats } from './series.js'
import { allEvents, commit, newId } from './store.js'

const NOT_A_SERIES = { repeat: undefined, until: undefined, skip: undefined }

function replace(event, replacements) {
  commit(allEvents().flatMap((each) => (each.id === event.id ? replacements : [each])))
}

/** What is left of the event without the part that the scope names. */
function remainder({ event, date }, scope) {
  if (!repeats(event) || scope === 'all') return []
  if (scope === 'one') return [{ ...event, skip: [...(event.skip ?? []), date] }]
  return date === event.date ? [] : [{ ...event, until: addDays(date, -1) }]
}

export function addEvent(values) {
  commit([...allEvents(), { id: newId(), ...values }])
}

export function removePart(occurrence, scope) {
  replace(occurrence.event, remainder(occurrence, scope))
}

export function changePart(occurrence, scope, values) {
  const { event, date } = occurrence
  const changed = { ...event, ...values }
  if (repeats(event) && scope !== 'all') {
    changed.id = newId()
    changed.skip = event.skip?.filter((skipped) => skipped >= date)
    if (scope === 'one') Object.assign(changed, NOT_A_SERIES)
  }
  if (!repeats(changed)) Object.assign(changed, NOT_A_SERIES)
  replace(event, [...remainder(occurrence, scope), changed])
}

/** Each replaces the stored event that has its id. */
export function mergeEvents(arrivals) {
  const byId = new Map([...allEvents(), ...arrivals].map((event) => [event.id, event]))
  commit([...byId.values()])
}
