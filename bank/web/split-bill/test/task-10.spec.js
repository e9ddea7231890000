const { test, expect } = require('@playwright/test')
const {
  expectBalances,
  expectNoText,
  expectShares,
  expectStored,
  expectText,
  fill,
  open,
  row,
  save,
  sharer,
  spent,
} = require('./helpers')

const part = (page, id) => sharer(page, id).locator('.part')

test('差额随输入更新，正好时才能保存', async ({ page }) => {
  await open(page)
  await expectNoText(page, '#remaining')
  await fill(page, { title: '外卖', amount: '0.30', 'split-mode': 'exact' })
  await part(page, 'm1').fill('0.1')
  await part(page, 'm2').fill('0.2元')
  await expectText(page, '#remaining', '还差 ¥0.20')
  await save(page)
  await expectText(page, '#form-error', '分摊金额不正确')
  await part(page, 'm2').fill('0.21')
  await expectText(page, '#remaining', '超出 ¥0.01')
  await save(page)
  await expectText(page, '#form-error', '分摊之和须等于总金额')
  await part(page, 'm2').fill('0.2')
  await expectText(page, '#remaining', '正好')
  await save(page)
  await expectShares(page, ['安安 ¥0.10', '波波 ¥0.20', 'Cleo ¥0.00'])
  await expectStored(page, { expenses: [{ mode: 'exact', parts: { m1: 10, m2: 20, m3: 0 } }] })
})

test('编辑时带出各人的金额，取消勾选的人不再计入', async ({ page }) => {
  await open(page, [spent('外卖', 5000, { mode: 'exact', parts: { m1: 1250, m2: 3000, m3: 750 } })])
  await expectBalances(page, ['应收 ¥37.50', '应付 ¥30.00', '应付 ¥7.50'])
  await row(page, '外卖').locator('.edit').click()
  await expect(part(page, 'm1')).toHaveValue('12.50')
  await sharer(page, 'm3').locator('.sharer-on').uncheck()
  await expectText(page, '#remaining', '还差 ¥7.50')
  await save(page, { amount: '42.5' })
  await expectBalances(page, ['应收 ¥30.00', '应付 ¥30.00', '已结清'])
})
