const { test, expect } = require('@playwright/test')
const {
  expectFields,
  expectStored,
  expectText,
  expectTitles,
  fill,
  numbered,
  open,
  row,
} = require('./helpers')

const box = (page, id) => row(page, id).locator('.select')
const shiftClick = (page, id) => box(page, id).click({ modifiers: ['Shift'] })

test('Shift 按显示的顺序连选或连续取消，不跨页', async ({ page }) => {
  await open(page, [...numbered(12).slice(3), ...numbered(3)])
  await box(page, 'n6').click()
  await shiftClick(page, 'n2')
  await expectText(page, '#selection', '已选 5 笔，¥20.00')
  await shiftClick(page, 'n4')
  await expectText(page, '#selection', '已选 2 笔，¥11.00')
  await page.locator('#next-page').click()
  await shiftClick(page, 'n12')
  await expectText(page, '#selection', '已选 3 笔，¥23.00')
})

test('全选只管本页，批量删除包括所有页', async ({ page }) => {
  await open(page, numbered(12))
  const all = page.locator('#select-page')
  await expect(page.locator('#delete-selected')).toBeDisabled()
  await row(page, 'n1').locator('.edit').click()
  await box(page, 'n1').click()
  await expect(all).toHaveJSProperty('indeterminate', true)
  await page.locator('#next-page').click()
  await expect(all).toHaveJSProperty('indeterminate', false)
  await box(page, 'n11').click()
  await all.click()
  await expect(all).toBeChecked()
  await expectText(page, '#selection', '已选 3 笔，¥24.00')
  await all.click()
  await expectText(page, '#selection', '已选 1 笔，¥1.00')
  await all.click()
  await page.locator('#delete-selected').click()
  await expectStored(page, { expenses: numbered(10).slice(1) })
  await expectText(page, '#selection', '已选 0 笔，¥0.00')
  await expectFields(page, { title: '' })
})

test('被筛掉的不再选中，也不受批量修改的影响', async ({ page }) => {
  await open(page, numbered(4))
  await page.locator('#select-page').click()
  await fill(page, { 'filter-category': 'food' })
  await expectTitles(page, ['n2', 'n4'])
  await fill(page, { 'filter-category': '', sort: 'amount-desc', 'bulk-category': 'transport' })
  await expectText(page, '#selection', '已选 2 笔，¥6.00')
  await page.locator('#apply-category').click()
  await expectText(page, '#expenses .expense .category', ['交通', '其他', '交通', '其他'])
  await expect(page.locator('#apply-category')).toBeDisabled()
})
