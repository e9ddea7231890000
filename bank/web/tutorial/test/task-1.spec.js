const { test, expect } = require('@playwright/test')

test('the form and the empty list are there', async ({ page }) => {
  await page.goto('/index.html')
  await expect(page.locator('form#new-item input#name')).toBeEditable()
  await expect(page.locator('form#new-item #add')).toHaveText('Add')
  await expect(page.locator('ul#items')).toBeAttached()
  await expect(page.locator('#items li')).toHaveCount(0)
})
