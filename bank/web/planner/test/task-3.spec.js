const { test, expect } = require('@playwright/test')
const {
  TUE,
  SUN,
  event,
  expectColumn,
  expectDates,
  expectPlace,
  expectRange,
  open,
  slots,
  timed,
} = require('./helpers')

test('events stand on their days, at their times', async ({ page }) => {
  await open(page, [
    timed('a', TUE, '09:00', '10:30', { title: '<b>Dentist</b>' }),
    timed('b', SUN, '13:45', '14:00'),
    timed('c', '2026-03-09', '08:00', '09:00'),
  ])
  await expectDates(page.locator('.event:visible'), [TUE, SUN])
  await expect(event(page, 'a').locator('.event-title')).toHaveText('<b>Dentist</b>')
  await expect(event(page, 'a').locator('.event-time')).toHaveText('09:00-10:30')
  expect((await slots(page, TUE).boundingBox()).height).toBeCloseTo(960, 0)
  await expectPlace(event(page, 'a'), 360, 60)
  await expectColumn(event(page, 'a'), 1, 1)
  await expectPlace(event(page, 'b'), 550, 10)
  await page.locator('#next').click()
  await expectDates(page.locator('.event:visible'), ['2026-03-09'])
})

for (const text of ['[{"id":', '{"id":"a"}']) {
  test(`storage that holds ${text} gives an empty week`, async ({ page }) => {
    await open(page, text)
    await page.locator('#next').click()
    await expectRange(page, '9 Mar 2026 to 15 Mar 2026')
    await expect(page.locator('.day .slots')).toHaveCount(7)
    await expect(page.locator('.event:visible')).toHaveCount(0)
  })
}
