const { test, expect } = require('@playwright/test')
const {
  expectFields,
  expectParameters,
  expectText,
  expectTitles,
  fill,
  numbered,
  open,
  row,
} = require('./helpers')

test('每次改变是一条历史记录，输入文字不是', async ({ page }) => {
  await open(page, numbered(23), { search: '?from=chat' })
  await page.locator('#next-page').click()
  await expectParameters(page, { from: 'chat', page: '2' })
  await fill(page, { 'filter-category': 'food' })
  await page.locator('#filter-text').pressSequentially('n2')
  await expectParameters(page, { from: 'chat', category: 'food', q: 'n2' })
  await page.goBack()
  await expectText(page, '#page-info', '第 2 / 3 页')
  await expectFields(page, { 'filter-text': '', 'filter-category': '' })
  await page.goForward()
  await expectTitles(page, ['n2', 'n20', 'n22'])
  await fill(page, { 'filter-text': '水&电 #1+', 'filter-category': '' })
  await expectParameters(page, { from: 'chat', q: '水&电 #1+' })
  await page.reload()
  await expectFields(page, { 'filter-text': '水&电 #1+' })
})

test('按网址恢复，自动调整页码不留历史记录', async ({ page }) => {
  await open(page, numbered(21), { search: '?member=m2&sort=amount-desc&page=2' })
  await expectText(page, '#page-info', '第 2 / 3 页')
  await expectFields(page, { 'filter-member': 'm2', sort: 'amount-desc' })
  await page.locator('#next-page').click()
  const entries = await page.evaluate(() => history.length)
  await row(page, 'n1').locator('.delete').click()
  await expectParameters(page, { member: 'm2', sort: 'amount-desc', page: '2' })
  expect(await page.evaluate(() => history.length)).toBe(entries)
})

test('无效的值按默认值处理', async ({ page }) => {
  await open(page, numbered(12), { search: '?category=toys&member=m9&sort=best&page=2.5' })
  await expectText(page, '#page-info', '第 1 / 2 页')
  await expectFields(page, { 'filter-category': '', 'filter-member': '', sort: 'date' })
  await page.goto('/?page=99')
  await expectTitles(page, ['n11', 'n12'])
})
