const { test, expect } = require('@playwright/test')
const { MEMBERS, addMember, expectShares, expectText, open, save, sharer, spent } = require('./helpers')

test('除不尽的几分按成员的顺序分摊', async ({ page }) => {
  await open(page, [spent('电费', 10_001, { sharers: ['m3', 'm2', 'm1'] })])
  await expectShares(page, ['安安 ¥33.34', '波波 ¥33.34', 'Cleo ¥33.33'])
})

test('只有勾选的人参与，新成员默认勾选', async ({ page }) => {
  await open(page)
  for (const { id } of MEMBERS) await sharer(page, id).locator('.sharer-on').uncheck()
  await save(page, { title: '蛋糕', amount: '0.99' })
  await expectText(page, '#form-error', '请至少选择一人')
  await sharer(page, 'm2').locator('.sharer-on').check()
  await addMember(page, '丹丹')
  await save(page)
  await expectShares(page, ['波波 ¥0.50', '丹丹 ¥0.49'])
  await expect(page.locator('.sharer .sharer-on:checked')).toHaveCount(4)
})
