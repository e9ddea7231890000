const { test, expect } = require('@playwright/test')
const { expectText, expectTitles, fill, numbered, open, row, save, spent } = require('./helpers')

test('金额相同的保持日期的顺序', async ({ page }) => {
  await open(page, [
    spent('旧', 900, { date: '2026-01-01' }),
    spent('先', 900),
    spent('贵', 10_000),
    spent('后', 900),
  ])
  await fill(page, { sort: 'amount-desc' })
  await expectTitles(page, ['贵', '后', '先', '旧'])
  await fill(page, { sort: 'amount-asc' })
  await expectTitles(page, ['后', '先', '旧', '贵'])
})

test('筛选和排序作用于所有页，并回到第一页', async ({ page }) => {
  await open(page, numbered(23))
  await expect(page.locator('#prev-page')).toBeDisabled()
  await page.locator('#next-page').click()
  await expectText(page, '#page-info', '第 2 / 3 页')
  await fill(page, { 'filter-category': 'food' })
  await expectText(page, '#page-info', '第 1 / 2 页')
  await expectText(page, '#subtotal', '共 11 笔，¥132.00')
  await page.locator('#next-page').click()
  await expectTitles(page, ['n22'])
  await expect(page.locator('#next-page')).toBeDisabled()
  await fill(page, { sort: 'amount-desc' })
  await expectTitles(
    page,
    [22, 20, 18, 16, 14, 12, 10, 8, 6, 4].map((number) => `n${number}`),
  )
  await fill(page, { 'filter-text': '没有' })
  await expectText(page, '#page-info', '第 1 / 1 页')
})

test('最后一页删空后退一页，之后不跳回去', async ({ page }) => {
  await open(page, numbered(21))
  await page.locator('#next-page').click()
  await page.locator('#next-page').click()
  await row(page, 'n21').locator('.delete').click()
  await expectText(page, '#page-info', '第 2 / 2 页')
  await save(page, { title: '新的', amount: '1' })
  await expectText(page, '#page-info', '第 2 / 3 页')
})
