const fs = require('node:fs/promises')
const { test, expect } = require('@playwright/test')
const { MON, TUE, FRI, allDay, event, expectDates, expectStored, open, stored, timed } = require('./helpers')

const block = (...lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT']
const calendar = (...blocks) =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', ...blocks.flat(), 'END:VCALENDAR', ''].join('\n')
const HOUR = ['DTSTART:20260303T090000', 'DTEND:20260303T100000']

async function importFile(page, content, status) {
  await page
    .locator('#import')
    .setInputFiles({ name: 'other.ics', mimeType: 'text/calendar', buffer: Buffer.from(content) })
  await expect(page.locator('#import-status')).toHaveText(status)
}

test('an export comes back as the same events', async ({ page }) => {
  const events = [
    allDay('a', '2026-03-30', '2026-03-31', {
      category: 'home',
      repeat: 'monthly',
      until: '2026-08-01',
      skip: ['2026-04-30'],
    }),
    timed('b', MON, '21:00', '22:00', {
      title: `C:\\new; ${'会议, '.repeat(20)}end`,
      category: 'health',
      repeat: 'weekly',
      until: '2026-03-31',
      skip: ['2026-03-09'],
    }),
  ]
  await open(page, events)
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('#export').click()])
  const content = await fs.readFile(await download.path())
  await page.evaluate(() => localStorage.setItem('planner.events', '[]'))
  await page.reload()
  await importFile(page, content, 'Imported 2, skipped 0')
  await expectStored(page, events)
})

test("another program's file is understood", async ({ page }) => {
  await open(page)
  const content = calendar(
    block(
      'UID:a',
      'SUMMARY;LANGUAGE=en:Call: sup',
      '\tplier',
      'DTSTART:20260310T010030Z',
      'DTEND:20260310T023000Z',
      'CATEGORIES:HOME',
      'BEGIN:VALARM',
      'SUMMARY:Reminder',
      'END:VALARM',
    ),
    block('SUMMARY:Holiday', 'DTSTART;VALUE=DATE:20260306', 'CATEGORIES:Public', 'LOCATION:Everywhere'),
    block(
      'SUMMARY:Rent',
      'DTSTART;TZID=Europe/Paris:20260131T090000',
      'DTEND;TZID=Europe/Paris:20260131T093000',
      'RRULE:COUNT=4;INTERVAL=1;FREQ=MONTHLY',
      'EXDATE:20260331T090000,20260531T090000',
    ),
  )
  await importFile(page, content, 'Imported 3, skipped 0')
  await expectStored(page, [
    { id: 'a', title: 'Call: supplier', date: '2026-03-09', start: '21:00', end: '22:30', category: 'home' },
    { title: 'Holiday', allDay: true, date: FRI, lastDate: FRI, category: 'work' },
    {
      title: 'Rent',
      start: '09:00',
      repeat: 'monthly',
      until: '2026-07-31',
      skip: ['2026-03-31', '2026-05-31'],
    },
  ])
  expect(new Set((await stored(page)).map(({ id }) => id)).size, 'each event has its own id').toBe(3)
  await expectDates(page.locator('.banner:visible'), [FRI])
})

test('what does not fit is skipped, ids replace, and all is one step', async ({ page }) => {
  const before = [timed('a', MON, '07:00', '08:00', { repeat: 'daily' }), timed('b', FRI, '12:00', '13:00')]
  await open(page, before)
  await importFile(page, block('SUMMARY:Loose', ...HOUR).join('\n'), 'Not a calendar file')
  await expect(page.locator('#undo')).toBeDisabled()
  const content = calendar(
    block('UID:a', 'SUMMARY:Again', ...HOUR),
    block('UID:c', 'SUMMARY:Course', ...HOUR),
    block(...HOUR, 'BEGIN:VALARM', 'SUMMARY:Reminder', 'END:VALARM'),
    block('SUMMARY:No start'),
    block('SUMMARY:Overnight', 'DTSTART:20260303T090000', 'DTEND:20260304T100000'),
    block('SUMMARY:Yearly', ...HOUR, 'RRULE:FREQ=YEARLY'),
    block('SUMMARY:Fortnightly', ...HOUR, 'RRULE:FREQ=WEEKLY;INTERVAL=2'),
    block('SUMMARY:Weekdays', ...HOUR, 'RRULE:FREQ=WEEKLY;BYDAY=TU,TH'),
  )
  await importFile(page, content, 'Imported 2, skipped 6')
  await expectStored(page, [{ id: 'a', title: 'Again' }, { id: 'b' }, { id: 'c' }])
  await expectDates(event(page, 'a'), [TUE])
  await page.locator('#undo').click()
  await expectStored(page, before)
})
