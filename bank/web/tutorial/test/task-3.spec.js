const { test, expect } = require('@playwright/test')

test('a click packs an item, and another unpacks it', async ({ page }) => {
  await page.goto('/index.html')
  const left = page.locator('#left')
  await expect(left).toHaveText('0 left to pack')
  for (const name of ['Tent', 'Stove']) {
    await page.locator('#name').fill(name)
    await page.locator('#add').click()
  }
  await expect(left).toHaveText('2 left to pack')

  const tent = page.locator('.item').first()
  await tent.click()
  await expect(page.locator('.item.packed')).toHaveText(['Tent'])
  await expect(tent).toHaveCSS('text-decoration-line', 'line-through')
  await expect(left).toHaveText('1 left to pack')

  await tent.click()
  await expect(page.locator('.item.packed')).toHaveCount(0)
  await expect(left).toHaveText('2 left to pack')
})
