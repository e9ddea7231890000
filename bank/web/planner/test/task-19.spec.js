const fs = require('node:fs/promises')
const { test, expect } = require('@playwright/test')
const { MON, allDay, open, timed } = require('./helpers')

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('#export').click()])
  expect(download.suggestedFilename()).toBe('planner.ics')
  return fs.readFile(await download.path(), 'utf8')
}

/** The unfolded lines of one event that the task names, sorted. */
function linesOf(text, id) {
  const blocks = text
    .replaceAll('\r\n ', '')
    .split('BEGIN:VEVENT')
    .map((block) => block.split('\r\n'))
  const lines = blocks.find((block) => block.includes(`UID:${id}`)) ?? []
  return lines.filter((line) => /^(CATEGORIES|DTEND|DTSTART|EXDATE|RRULE|SUMMARY)/.test(line)).sort()
}

test('every kind of event is written, hidden ones too', async ({ page }) => {
  await open(page, [
    timed('a', MON, '09:00', '10:30', { title: 'Plan; budget, C:\\new' }),
    timed('b', MON, '21:00', '22:00', {
      category: 'home',
      repeat: 'weekly',
      until: '2026-03-31',
      skip: ['2026-03-09', '2026-03-23'],
    }),
    allDay('c', '2026-03-30', '2026-03-31', { repeat: 'monthly', until: '2026-08-01', skip: ['2026-04-30'] }),
  ])
  await page.locator('#show-home').uncheck()
  const text = await exported(page)
  expect(text).toMatch(/^BEGIN:VCALENDAR\r\n.*VERSION:2\.0\r\n.*END:VEVENT\r\nEND:VCALENDAR\r\n$/s)
  expect(text.match(/^END:VEVENT/gm)).toHaveLength(3)
  expect(linesOf(text, 'a')).toEqual([
    'CATEGORIES:work',
    'DTEND:20260302T103000',
    'DTSTART:20260302T090000',
    'SUMMARY:Plan\\; budget\\, C:\\\\new',
  ])
  expect(linesOf(text, 'b')).toEqual([
    'CATEGORIES:home',
    'DTEND:20260302T220000',
    'DTSTART:20260302T210000',
    'EXDATE:20260309T210000',
    'EXDATE:20260323T210000',
    'RRULE:FREQ=WEEKLY;UNTIL=20260331T235959',
    'SUMMARY:b',
  ])
  expect(linesOf(text, 'c')).toEqual([
    'CATEGORIES:work',
    'DTEND;VALUE=DATE:20260401',
    'DTSTART;VALUE=DATE:20260330',
    'EXDATE;VALUE=DATE:20260430',
    'RRULE:FREQ=MONTHLY;UNTIL=20260801',
    'SUMMARY:c',
  ])
})

test('long lines are folded by bytes, between characters', async ({ page }) => {
  const title = `${'🎂'.repeat(40)}${'会议'.repeat(20)}${'x'.repeat(160)}`
  await open(page, [timed('a', MON, '09:00', '10:00', { title })])
  const text = await exported(page)
  expect(Math.max(...text.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75)
  expect(linesOf(text, 'a')).toContain(`SUMMARY:${title}`)
})
