const { test, expect } = require('@playwright/test')
const { MON, TUE, allDay, expectDates, expectRange, fill, open, timed } = require('./helpers')

const cell = (page, date) => page.locator(`#month .cell[data-date="${date}"]`)

test('months have whole weeks, and their own place in the history', async ({ page }) => {
  await open(page, [], { hash: '#/week/2026-03-30' })
  await page.locator('#view-month').click()
  await expectRange(page, 'April 2026')
  await expect(page.locator('#week')).toBeHidden()
  await expect(page.locator('#month .cell')).toHaveCount(35)
  await page.locator('#prev').click()
  await expect(page).toHaveURL(/#\/month\/2026-03$/)
  await expect(page.locator('#month .cell')).toHaveCount(42)
  await expect(page.locator('#month .cell.outside')).toHaveCount(11)
  const [first, below] = [await cell(page, '2026-02-23').boundingBox(), await cell(page, MON).boundingBox()]
  expect(Math.abs(first.x - below.x), 'Mondays stand in one column').toBeLessThanOrEqual(2)
  await page.locator('#view-week').click()
  await expectRange(page, '2 Mar 2026 to 8 Mar 2026')
  await expect(page.locator('#month')).toBeHidden()
  await page.goBack()
  await expectRange(page, 'March 2026')
})

test('a month opens by its hash', async ({ page }) => {
  await open(page, [], { hash: '#/month/2027-02' })
  await expect(page.locator('#month .cell')).toHaveCount(28)
  await page.locator('#view-week').click()
  await expectRange(page, '1 Feb 2027 to 7 Feb 2027')
  await page.goto('/index.html#/month/2026-13')
  await expectRange(page, '2 Mar 2026 to 8 Mar 2026')
  await page.goto('/index.html#/month/2026-12')
  await page.locator('#next').click()
  await expectRange(page, 'January 2027')
  await page.locator('#today').click()
  await expectRange(page, 'March 2026')
})

test('cells list three events in order, and chips edit their occurrence', async ({ page }) => {
  const date = '2026-03-17'
  const events = [
    timed('Late', date, '18:00', '19:00'),
    timed('Bus', date, '08:00', '10:00'),
    timed('Art', '2026-02-24', '08:00', '09:00', { repeat: 'weekly', skip: ['2026-03-10'] }),
    timed('Noon', date, '12:00', '13:00'),
    allDay('Visit', '2026-03-16', '2026-03-18', { category: 'home' }),
  ]
  await open(page, events, { hash: '#/month/2026-03' })
  const chips = cell(page, date).locator('.chip:visible')
  const art = page.locator('.chip:visible', { hasText: 'Art' })
  await expect(chips).toHaveText(['Visit', 'Art', 'Bus'])
  await expect(page.locator('.more:visible')).toHaveText(['+2 more'])
  await expectDates(art, ['2026-02-24', TUE, date, '2026-03-24', '2026-03-31'])
  await chips.nth(1).click()
  await fill(page, { scope: 'one' })
  await page.locator('#delete').click()
  await page.locator('#show-home').uncheck()
  await expect(chips).toHaveText(['Bus', 'Noon', 'Late'])
  await expect(page.locator('.more:visible')).toHaveCount(0)
  await page.locator('#undo').click()
  await cell(page, date).locator('.more').click()
  await expectRange(page, '16 Mar 2026 to 22 Mar 2026')
})
