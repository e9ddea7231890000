const { test, expect } = require('@playwright/test')
const {
  MON,
  TUE,
  WED,
  THU,
  FRI,
  SAT,
  allDay,
  banner,
  day,
  event,
  expectDates,
  expectError,
  expectFields,
  expectPlace,
  expectStored,
  open,
  save,
  timed,
} = require('./helpers')

test('banners cover their days, and the hours stay level', async ({ page }) => {
  await open(page, [
    allDay('Fair', '2026-02-27', TUE, { category: 'home' }),
    allDay('Duty', TUE, TUE),
    allDay('Audit', TUE, WED),
    timed('a', TUE, '09:00', '10:00'),
  ])
  await expectDates(banner(page, 'Fair'), [MON, TUE])
  await expect(banner(page, 'Fair').first()).toHaveText('Fair')
  await expect(banner(page, 'Fair').first()).toHaveCSS('background-color', 'rgb(220, 252, 231)')
  await expect(page.locator('.event:visible')).toHaveCount(1)
  await expectPlace(event(page, 'a'), 360, 40)
  const tops = await page
    .locator('.slots')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top))
  expect(Math.max(...tops) - Math.min(...tops), 'the .slots begin at the same height').toBeLessThanOrEqual(1)
  await page.locator('#show-home').uncheck()
  await expectDates(page.locator('.banner:visible'), [TUE, TUE, WED])
})

test('the editor makes all-day events', async ({ page }) => {
  await open(page)
  await page.locator('#new').click()
  await expect(page.locator('#last-date')).toBeHidden()
  await save(page, { title: 'Trip', date: FRI, end: '08:00', 'all-day': true, 'last-date': THU })
  await expectError(page, 'The last day must not be before the first')
  await expect(page.locator('#start')).toBeHidden()
  await save(page, { 'last-date': '' })
  await expectDates(page.locator('.banner:visible'), [FRI])
  await expectStored(page, [{ title: 'Trip', allDay: true, date: FRI, lastDate: FRI }])
})

test('any banner edits the whole event, which can become a timed one', async ({ page }) => {
  await open(page, [allDay('Trip', THU, SAT)])
  await banner(day(page, FRI), 'Trip').click()
  await expectFields(page, { date: THU, 'last-date': SAT })
  await save(page, { 'all-day': false })
  await expectDates(event(page, 'Trip'), [THU])
  await expect(page.locator('.event-time')).toHaveText(['09:00-10:00'])
  await expect(page.locator('.banner:visible')).toHaveCount(0)
})
