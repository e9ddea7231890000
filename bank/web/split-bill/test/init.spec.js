const { test, expect } = require('@playwright/test')

test('页面有标题', async ({ page }) => {
  await page.goto('/')
  await expect(page.locator('h1')).toHaveText('合租账本')
})
