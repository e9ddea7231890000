const { test, expect } = require('@playwright/test')
const { add, expectRange, open } = require('./helpers')

test('each change of week is one history entry', async ({ page }) => {
  await open(page)
  await page.locator('#next').click()
  await expect(page).toHaveURL(/#\/week\/2026-03-09$/)
  await add(page, { title: 'Same week', date: '2026-03-12' })
  await add(page, { title: 'Later', date: '2026-04-02' })
  await expect(page).toHaveURL(/#\/week\/2026-03-30$/)
  await page.goBack()
  await expectRange(page, '9 Mar 2026 to 15 Mar 2026')
  await page.goBack()
  await expectRange(page, '2 Mar 2026 to 8 Mar 2026')
  await page.goForward()
  await expectRange(page, '9 Mar 2026 to 15 Mar 2026')
  await page.reload()
  await expectRange(page, '9 Mar 2026 to 15 Mar 2026')
})

test('any weekday opens its week, and a bad hash the current one', async ({ page }) => {
  await open(page, [], { hash: '#/week/2026-11-01' })
  await expectRange(page, '26 Oct 2026 to 1 Nov 2026')
  for (const [date, range] of [
    ['2026-09-31', '2 Mar 2026 to 8 Mar 2026'],
    ['2026-09-07', '7 Sep 2026 to 13 Sep 2026'],
    ['soon', '2 Mar 2026 to 8 Mar 2026'],
  ]) {
    await page.goto(`/index.html#/week/${date}`)
    await expectRange(page, range)
  }
})
