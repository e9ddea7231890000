const { test, expect } = require('@playwright/test')
const {
  TODAY,
  expectBalances,
  expectFields,
  expectStored,
  expectTitles,
  fill,
  open,
  row,
  save,
  sharer,
  spent,
} = require('./helpers')

test('修改后 id、位置和其他字段不变', async ({ page }) => {
  await open(page, [
    spent('网费', 123_450, { payer: 'm2', sharers: ['m1', 'm2'], receipt: 'A7' }),
    spent('水费', 900),
  ])
  await row(page, '水费').locator('.edit').click()
  await row(page, '网费').locator('.edit').click()
  await expectFields(page, { title: '网费', amount: '1234.50', date: '2026-03-01', payer: 'm2' })
  await expect(sharer(page, 'm3').locator('.sharer-on')).not.toBeChecked()
  await save(page, { title: '宽带', amount: '100' })
  await expectStored(page, {
    expenses: [{ id: '网费', title: '宽带', cents: 10_000, receipt: 'A7' }, spent('水费', 900)],
  })
  await expectBalances(page, ['应付 ¥44.00', '应收 ¥47.00', '应付 ¥3.00'])
  await expectFields(page, { title: '', date: TODAY, payer: 'm1' })
  await expect(page.locator('#cancel-edit')).toBeHidden()
})

test('取消或删除正在编辑的那笔会结束编辑，删除别的不会', async ({ page }) => {
  await open(page, [spent('水费', 900), spent('电费', 600)])
  await row(page, '水费').locator('.edit').click()
  await fill(page, { title: '不保存' })
  await page.locator('#cancel-edit').click()
  await expectFields(page, { title: '', amount: '' })
  await expectTitles(page, ['电费', '水费'])
  await row(page, '电费').locator('.edit').click()
  await fill(page, { title: '写了一半' })
  await row(page, '水费').locator('.delete').click()
  await expectTitles(page, ['电费'])
  await expectFields(page, { title: '写了一半' })
  await row(page, '电费').locator('.delete').click()
  await expectFields(page, { title: '' })
  await save(page, { title: '新的', amount: '1' })
  await expectStored(page, { expenses: [{ title: '新的' }] })
})
