const { test, expect } = require('@playwright/test')

test('names are added in order, and blank ones are not', async ({ page }) => {
  await page.goto('/index.html')
  for (const name of ['  Tent ', '   ', 'Stove']) {
    await page.locator('#name').fill(name)
    await page.locator('#add').click()
  }
  // Patterns, because a plain string would match whatever spaces stand around it.
  await expect(page.locator('#items li.item')).toHaveText([/^Tent$/, /^Stove$/])
  await expect(page.locator('#name')).toHaveValue('')
})
