const { test, expect } = require('@playwright/test')

test('the page has its heading', async ({ page }) => {
  await page.goto('/index.html')
  await expect(page.locator('h1')).toHaveText('Planner')
})
