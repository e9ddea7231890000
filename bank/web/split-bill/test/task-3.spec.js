const { test, expect } = require('@playwright/test')
const {
  MEMBERS,
  addMember,
  expectNoText,
  expectStored,
  expectText,
  expectTitles,
  open,
  row,
  spent,
} = require('./helpers')

test('支出按日期从新到旧显示，数组的顺序不变', async ({ page }) => {
  const expenses = [
    spent('早饭', 5, { date: '2026-03-02' }),
    spent('房租', 99_876_550, { date: '2025-12-31', payer: 'm2' }),
    spent('晚饭', 123_450, { date: '2026-03-02', payer: 'm3' }),
  ]
  await open(page, expenses)
  await expectTitles(page, ['晚饭', '早饭', '房租'])
  await expectText(page, '#expenses .expense .amount', ['¥1,234.50', '¥0.05', '¥998,765.50'])
  await expectText(page, '#expenses .expense .payer', ['Cleo', '安安', '波波'])
  await expect(row(page, '房租').locator('.date')).toHaveText('2025-12-31')
  await expectText(page, '#total', '¥1,000,000.05')
  await expectNoText(page, '#empty')
  await addMember(page, '丹丹')
  await expectStored(page, { members: [...MEMBERS, { name: '丹丹' }], expenses })
})

test('没有支出时有说明', async ({ page }) => {
  await open(page)
  await expectText(page, '#empty', '还没有支出')
  await expectText(page, '#total', '¥0.00')
})
