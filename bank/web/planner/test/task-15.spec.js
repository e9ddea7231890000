const { test, expect } = require('@playwright/test')
const {
  MON,
  TUE,
  WED,
  THU,
  FRI,
  SAT,
  SUN,
  allDay,
  banner,
  day,
  event,
  expectColumn,
  expectDates,
  expectError,
  expectFields,
  expectStored,
  open,
  save,
  timed,
} = require('./helpers')

test('occurrences follow their rules', async ({ page }) => {
  await open(page, [
    timed('daily', TUE, '07:00', '08:00', { repeat: 'daily', until: FRI }),
    timed('weekly', '2025-07-03', '07:30', '08:30', { repeat: 'weekly' }),
    timed('monthly', '2026-01-31', '12:00', '13:00', { repeat: 'monthly' }),
    allDay('away', '2026-02-21', '2026-02-23', { repeat: 'weekly', until: SAT }),
  ])
  await expectDates(event(page, 'daily'), [TUE, WED, THU, FRI])
  await expectDates(event(page, 'weekly'), [THU])
  await expectColumn(event(page, 'weekly'), 2, 2)
  await expectDates(event(page, 'monthly'), [])
  await expectDates(banner(page, 'away'), [MON, SAT, SUN])
  await page.locator('#next').click()
  await expectDates(banner(page, 'away'), ['2026-03-09'])
  await expectDates(page.locator('.event:visible'), ['2026-03-12'])
  await page.goto('/index.html#/week/2026-03-30')
  await expectDates(event(page, 'monthly'), ['2026-03-31'])
})

test('the editor makes a series, which is stored once', async ({ page }) => {
  await open(page)
  await page.locator('#new').click()
  await expectFields(page, { repeat: 'none' })
  await expect(page.locator('#until')).toBeHidden()
  await save(page, { title: 'Pills', repeat: 'daily', until: TUE })
  await expectError(page, 'The repeat must not end before it starts')
  await save(page, { until: FRI })
  await expectDates(page.locator('.event:visible'), [WED, THU, FRI])
  await expectStored(page, [{ date: WED, repeat: 'daily', until: FRI }])
})

test('any occurrence edits the whole series, and the week stays', async ({ page }) => {
  await open(page, [timed('a', '2026-02-20', '07:00', '08:00', { repeat: 'daily', until: TUE })])
  await event(day(page, TUE), 'a').click()
  await expectFields(page, { date: '2026-02-20', repeat: 'daily', until: TUE })
  await save(page, { until: '' })
  await expectDates(event(page, 'a'), [MON, TUE, WED, THU, FRI, SAT, SUN])
  await event(day(page, SAT), 'a').click()
  await page.locator('#delete').click()
  await expectStored(page, [])
})
