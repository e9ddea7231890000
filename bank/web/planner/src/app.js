import { mergeEvents } from './changes.js'
import { addDays, dateLabel, monthLabel, today } from './dates.js'
import { byId, element } from './dom.js'
import { editNew, isEditing } from './editor.js'
import { readCalendar } from './ics-reader.js'
import { writeCalendar } from './ics-writer.js'
import { drawMonth } from './month.js'
import { currentRoute, leadingDate, onRoute, showDate, step, switchTo } from './route.js'
import { drawResults } from './search.js'
import * as store from './store.js'
import { drawWeek, markNow } from './week.js'

const VIEWS = ['week', 'month']
const TICK_MS = 15_000

function draw() {
  const { view, at } = currentRoute()
  for (const name of VIEWS) {
    byId(name).hidden = name !== view
    byId(name).replaceChildren()
    byId(`view-${name}`).setAttribute('aria-pressed', name === view)
  }
  if (view === 'week') drawWeek(at)
  else drawMonth(at)
  byId('range').textContent =
    view === 'week' ? `${dateLabel(at)} to ${dateLabel(addDays(at, 6))}` : monthLabel(at)
  for (const category of store.CATEGORIES) byId(`show-${category}`).checked = store.isShown(category)
  byId('undo').disabled = !store.canUndo()
  byId('redo').disabled = !store.canRedo()
  drawResults()
  markNow()
}

function exportEvents() {
  const href = URL.createObjectURL(new Blob([writeCalendar(store.allEvents())], { type: 'text/calendar' }))
  element('a', { href, download: 'planner.ics' }).click()
  URL.revokeObjectURL(href)
}

async function importEvents({ target }) {
  const [file] = target.files
  if (!file) return
  const calendar = readCalendar(await file.text())
  // So that choosing the same file again is a change too.
  target.value = ''
  if (calendar) mergeEvents(calendar.events)
  byId('import-status').textContent = calendar
    ? `Imported ${calendar.events.length}, skipped ${calendar.skipped}`
    : 'Not a calendar file'
}

function undoByKey(press) {
  const isTyping = isEditing() || document.activeElement.matches('input[type="text"]')
  if (isTyping || !(press.ctrlKey || press.metaKey) || press.key.toLowerCase() !== 'z') return
  press.preventDefault()
  if (press.shiftKey) store.redo()
  else store.undo()
}

byId('prev').addEventListener('click', () => step(-1))
byId('next').addEventListener('click', () => step(1))
byId('today').addEventListener('click', () => showDate(today()))
byId('new').addEventListener('click', () => editNew({ date: leadingDate() }))
byId('undo').addEventListener('click', store.undo)
byId('redo').addEventListener('click', store.redo)
byId('export').addEventListener('click', exportEvents)
byId('import').addEventListener('change', importEvents)
document.addEventListener('keydown', undoByKey)
for (const view of VIEWS) byId(`view-${view}`).addEventListener('click', () => switchTo(view))
for (const category of store.CATEGORIES) {
  byId(`show-${category}`).addEventListener('change', ({ target }) =>
    store.setShown(category, target.checked),
  )
}

store.onChange(draw)
onRoute(draw)
setInterval(markNow, TICK_MS)
draw()
