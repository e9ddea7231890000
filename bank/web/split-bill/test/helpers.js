const { expect } = require('@playwright/test')

const KEY = 'split-bill'
// Still 4 March in UTC.
const NOW = '2026-03-05T07:30:00+08:00'
const TODAY = '2026-03-05'
const MEMBERS = [
  { id: 'm1', name: '安安' },
  { id: 'm2', name: '波波' },
  { id: 'm3', name: 'Cleo' },
]
const SELECTS = [
  'payer',
  'split-mode',
  'category',
  'currency',
  'filter-category',
  'filter-member',
  'sort',
  'bulk-category',
]

const spent = (id, cents, more) => ({
  id,
  title: id,
  cents,
  date: '2026-03-01',
  payer: 'm1',
  sharers: ['m1', 'm2', 'm3'],
  ...more,
})

/** n1 for ¥1.00 to nN for ¥N.00, listed in that order. The even ones are food. */
function numbered(count) {
  return Array.from({ length: count }, (_, index) =>
    spent(`n${index + 1}`, 100 * (index + 1), {
      date: `2026-01-${String(31 - index).padStart(2, '0')}`,
      category: index % 2 ? 'food' : 'other',
    }),
  )
}

/** `text` is stored before the first load only, so that a reload shows what the page kept. */
async function openStored(page, text, search = '') {
  await page.clock.setFixedTime(new Date(NOW))
  if (text) {
    await page.addInitScript(
      ([key, value]) => {
        if (!sessionStorage.getItem('seeded')) localStorage.setItem(key, value)
        sessionStorage.setItem('seeded', 'yes')
      },
      [KEY, text],
    )
  }
  await page.goto(`/${search}`)
}

function open(page, expenses = [], { search, ...more } = {}) {
  return openStored(page, JSON.stringify({ members: MEMBERS, expenses, ...more }), search)
}

const member = (page, id) => page.locator(`#members .member[data-id="${id}"]`)
const row = (page, id) => page.locator(`#expenses .expense[data-id="${id}"]`)
const sharer = (page, id) => page.locator(`.sharer[data-id="${id}"]`)

const stored = async (page) => JSON.parse(await page.evaluate((key) => localStorage.getItem(key), KEY))
const expectStored = (page, ledger) => expect.poll(() => stored(page)).toMatchObject(ledger)
const expectText = (page, selector, text) => expect(page.locator(`${selector}:visible`)).toHaveText(text)
/** Absent, hidden or empty. */
const expectNoText = (page, selector) =>
  expect(page.locator(`${selector}:visible`, { hasText: /\S/ })).toHaveCount(0)
const expectNames = (page, names) => expectText(page, '#members .member .name', names)
const expectBalances = (page, texts) => expectText(page, '#members .member .balance', texts)
const expectTitles = (page, titles) => expectText(page, '#expenses .expense .title', titles)
const expectShares = (page, texts) => expectText(page, '#expenses .expense .share', texts)

async function expectFields(page, fields) {
  for (const [id, value] of Object.entries(fields)) await expect(page.locator(`#${id}`)).toHaveValue(value)
}

/** Compares all of the address's parameters, in any order. */
function expectParameters(page, parameters) {
  return expect.poll(() => Object.fromEntries(new URL(page.url()).searchParams)).toEqual(parameters)
}

/** Sets fields in the order given. */
async function fill(page, fields) {
  for (const [id, value] of Object.entries(fields)) {
    if (SELECTS.includes(id)) await page.locator(`#${id}`).selectOption({ value })
    else await page.locator(`#${id}`).fill(value)
  }
}

async function save(page, fields = {}) {
  await fill(page, fields)
  await page.locator('#save').click()
}

async function addMember(page, name) {
  await page.locator('#member-name').fill(name)
  await page.locator('#add-member').click()
}

module.exports = {
  MEMBERS,
  TODAY,
  addMember,
  expectBalances,
  expectFields,
  expectNames,
  expectNoText,
  expectParameters,
  expectShares,
  expectStored,
  expectText,
  expectTitles,
  fill,
  member,
  numbered,
  open,
  openStored,
  row,
  save,
  sharer,
  spent,
  stored,
}
