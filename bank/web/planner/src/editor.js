import { addEvent, changePart, removePart } from './changes.js'
import { addDays } from './dates.js'
import { byId } from './dom.js'
import { showDate } from './route.js'
import { extraDays, repeats } from './series.js'
import { categoryOf, setShown } from './store.js'

const dialog = byId('editor')
const scope = byId('scope')
/** The occurrence that was clicked, or null for a new event. */
let opened = null
let valuesAtOpening = null

export const isEditing = () => dialog.open

function showField(id, shown) {
  byId(id).closest('label').hidden = !shown
}

function showFittingFields() {
  const allDay = byId('all-day').checked
  showField('start', !allDay)
  showField('end', !allDay)
  showField('last-date', allDay)
  showField('until', byId('repeat').value !== 'none')
}

function fillDates(event, date) {
  byId('date').value = date
  byId('last-date').value = event.allDay ? addDays(date, extraDays(event)) : ''
}

/** What doesn't apply is undefined, so that it clears the stored property. */
function typedValues() {
  const allDay = byId('all-day').checked
  const date = byId('date').value
  const repeat = byId('repeat').value === 'none' ? undefined : byId('repeat').value
  return {
    title: byId('title').value.trim(),
    date,
    start: allDay ? undefined : byId('start').value,
    end: allDay ? undefined : byId('end').value,
    allDay: allDay || undefined,
    lastDate: allDay ? byId('last-date').value || date : undefined,
    category: byId('category').value,
    repeat,
    until: (repeat && byId('until').value) || undefined,
  }
}

function problemWith({ title, date, start, end, allDay, lastDate, until }) {
  if (!title) return 'Enter a title'
  if (!date) return 'Enter a date'
  if (allDay) {
    if (lastDate < date) return 'The last day must not be before the first'
  } else {
    if (!start || !end) return 'Enter both times'
    if (end <= start) return 'The end must be after the start'
  }
  if (until && until < date && scope.value !== 'one') return 'The repeat must not end before it starts'
  return ''
}

function open(event, occurrence) {
  opened = occurrence
  byId('title').value = event.title ?? ''
  byId('all-day').checked = Boolean(event.allDay)
  byId('start').value = (!event.allDay && event.start) || '09:00'
  byId('end').value = (!event.allDay && event.end) || '10:00'
  byId('category').value = categoryOf(event)
  byId('repeat').value = repeats(event) ? event.repeat : 'none'
  byId('until').value = event.until ?? ''
  fillDates(event, event.date)
  scope.value = 'all'
  showField('scope', repeats(event))
  showFittingFields()
  byId('delete').hidden = !occurrence
  byId('error').textContent = ''
  valuesAtOpening = JSON.stringify(typedValues())
  dialog.showModal()
  byId('title').focus()
}

export const editNew = (values) => open(values, null)
export const editOccurrence = (occurrence) => open(occurrence.event, occurrence)

const dateInScope = () => (scope.value === 'all' ? opened.event.date : opened.date)

function save() {
  const values = typedValues()
  const problem = problemWith(values)
  byId('error').textContent = problem
  if (problem) return
  dialog.close()
  if (!opened) addEvent(values)
  else if (scope.value !== 'all' || JSON.stringify(values) !== valuesAtOpening) {
    changePart(opened, scope.value, values)
  }
  setShown(values.category, true)
  if (!opened || values.date !== dateInScope()) showDate(values.date)
}

dialog.addEventListener('submit', (submission) => {
  submission.preventDefault()
  save()
})
byId('all-day').addEventListener('change', showFittingFields)
byId('repeat').addEventListener('change', showFittingFields)
scope.addEventListener('change', () => fillDates(opened.event, dateInScope()))
byId('cancel').addEventListener('click', () => dialog.close())
byId('delete').addEventListener('click', () => {
  dialog.close()
  removePart(opened, scope.value)
})
