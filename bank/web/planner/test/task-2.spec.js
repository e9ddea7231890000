const { test, expect } = require('@playwright/test')
const { MON, TUE, WED, THU, FRI, SAT, SUN, expectDates, expectRange, open } = require('./helpers')

test('the buttons step by weeks and come back to today', async ({ page }) => {
  await open(page)
  await page.locator('#next').click()
  await expectRange(page, '9 Mar 2026 to 15 Mar 2026')
  await expect(page.locator('.day.today')).toHaveCount(0)
  await page.locator('#today').click()
  await expectDates(page.locator('.day.today'), [WED])
  await page.locator('#prev').click()
  await expectRange(page, '23 Feb 2026 to 1 Mar 2026')
  await expect(page.locator('.day-name').last()).toHaveText('Sun 1')
})

test('a change of the clocks shifts no day', async ({ page }) => {
  await open(page, null, { now: '2026-03-09T00:15:00-04:00' })
  await page.locator('#prev').click()
  await expectDates(page.locator('.day'), [MON, TUE, WED, THU, FRI, SAT, SUN])
  await expectRange(page, '2 Mar 2026 to 8 Mar 2026')
})
