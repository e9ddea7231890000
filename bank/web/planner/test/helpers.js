const { expect } = require('@playwright/test')

const KEY = 'planner.events'
// A Wednesday. The clocks go forward on the Sunday after it.
const NOW = '2026-03-04T10:30:00-05:00'
const [MON, TUE, WED, THU, FRI, SAT, SUN] = [2, 3, 4, 5, 6, 7, 8].map((day) => `2026-03-0${day}`)

const timed = (id, date, start, end, more) => ({ id, title: id, date, start, end, ...more })
const allDay = (id, date, lastDate, more) => ({ id, title: id, allDay: true, date, lastDate, ...more })

/** `events` are stored before the first load only, so that a reload shows what the page kept. */
async function open(page, events, { now = NOW, hash = '' } = {}) {
  await page.clock.setFixedTime(new Date(now))
  if (events) {
    await page.addInitScript(
      ([key, text]) => {
        if (!sessionStorage.getItem('seeded')) localStorage.setItem(key, text)
        sessionStorage.setItem('seeded', 'yes')
      },
      [KEY, typeof events === 'string' ? events : JSON.stringify(events)],
    )
  }
  await page.goto(`/index.html${hash}`)
}

const day = (page, date) => page.locator(`.day[data-date="${date}"]`)
const slots = (page, date) => day(page, date).locator('.slots')
const event = (within, id) => within.locator(`.event[data-id="${id}"]:visible`)
const banner = (within, id) => within.locator(`.banner[data-id="${id}"]:visible`)

/** In order of title, since no task says how the array is ordered. */
async function stored(page) {
  const events = JSON.parse(await page.evaluate((key) => localStorage.getItem(key), KEY)) ?? []
  return events.sort(
    (one, other) => one.title.localeCompare(other.title) || one.date.localeCompare(other.date),
  )
}

const expectStored = (page, events) => expect.poll(() => stored(page)).toMatchObject(events)
const expectRange = (page, text) => expect(page.locator('#range')).toHaveText(text)

/** The dates of the days that show these elements, one for each element. */
function expectDates(locator, dates) {
  const read = (all) => all.map((each) => each.closest('[data-date].day, [data-date].cell').dataset.date)
  return expect.poll(() => locator.evaluateAll(read)).toEqual(dates)
}

/** Where an element is within its day's hours. */
function place(locator) {
  return locator.evaluate((element) => {
    const box = element.getBoundingClientRect()
    const { top, left, width } = element.closest('.slots').getBoundingClientRect()
    return { top: box.top - top, height: box.height, left: box.left - left, right: box.right - left, width }
  })
}

const retried = (check) => expect(check).toPass({ timeout: process.env.IS_EVAL_PRODUCTION ? 10_000 : 3_000 })

function expectPlace(locator, top, height) {
  return retried(async () => {
    const found = await place(locator)
    expect(Math.abs(found.top - top), `top is ${found.top}px, not ${top}px`).toBeLessThanOrEqual(1.5)
    expect(
      Math.abs(found.height - height),
      `height is ${found.height}px, not ${height}px`,
    ).toBeLessThanOrEqual(1.5)
  })
}

/** `column` counts from 1. */
function expectColumn(locator, column, columns) {
  return retried(async () => {
    const { left, right, width } = await place(locator)
    const gaps = [left - (width * (column - 1)) / columns, (width * column) / columns - right]
    const message = `${locator} spans ${left} to ${right}px of ${width}px, not column ${column} of ${columns}`
    expect(
      gaps.every((gap) => gap >= -1.5 && gap <= 7.5),
      message,
    ).toBe(true)
  })
}

/** Sets the editor's fields in the order given. */
async function fill(page, fields) {
  for (const [id, value] of Object.entries(fields)) {
    const field = page.locator(`#${id}`)
    if (typeof value === 'boolean') await field.setChecked(value)
    else if (['category', 'repeat', 'scope'].includes(id)) await field.selectOption(value)
    else await field.fill(value)
  }
}

async function save(page, fields = {}) {
  await fill(page, fields)
  await page.locator('#save').click()
}

async function add(page, fields) {
  await page.locator('#new').click()
  await save(page, fields)
}

async function expectFields(page, fields) {
  await expect(page.locator('#editor')).toBeVisible()
  for (const [id, value] of Object.entries(fields)) await expect(page.locator(`#${id}`)).toHaveValue(value)
}

const expectError = (page, text) => expect(page.locator('#editor #error:visible')).toHaveText(text)

/** Presses on the element (in its middle, or `y` px below its top), and moves `down` px and over the day `to`. */
async function startDrag(page, locator, { y, down = 0, to }) {
  await locator.scrollIntoViewIfNeeded()
  const box = await locator.boundingBox()
  const target = to ? await slots(page, to).boundingBox() : box
  const from = { x: box.x + box.width / 2, y: box.y + (y ?? box.height / 2) }
  await page.mouse.move(from.x, from.y)
  await page.mouse.down()
  await page.mouse.move(target.x + target.width / 2, from.y + down, { steps: 3 })
  return from
}

async function drag(page, locator, how) {
  await startDrag(page, locator, how)
  await page.mouse.up()
}

module.exports = {
  MON,
  TUE,
  WED,
  THU,
  FRI,
  SAT,
  SUN,
  add,
  allDay,
  banner,
  day,
  drag,
  event,
  expectColumn,
  expectDates,
  expectError,
  expectFields,
  expectPlace,
  expectRange,
  expectStored,
  fill,
  open,
  save,
  slots,
  startDrag,
  stored,
  timed,
}
