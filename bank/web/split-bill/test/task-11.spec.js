const { test, expect } = require('@playwright/test')
const {
  expectBalances,
  expectFields,
  expectText,
  expectTitles,
  fill,
  member,
  open,
  row,
  save,
  spent,
} = require('./helpers')

const expenses = [
  spent('KFC (外卖)', 1000, { category: 'food', payer: 'm2', sharers: ['m1'] }),
  spent('打车去 kfc', 2000, { category: 'transport', sharers: ['m1', 'm2'] }),
  spent('kfc 早餐', 4000, { category: 'food', sharers: ['m1'] }),
  spent('灯泡', 8000, { sharers: ['m1'] }),
]

test('三个条件同时生效，总额和余额不受影响', async ({ page }) => {
  await open(page, expenses)
  await fill(page, { 'filter-text': ' Kfc ' })
  await expectText(page, '#subtotal', '共 3 笔，¥70.00')
  await fill(page, { 'filter-member': 'm2' })
  await expectTitles(page, ['打车去 kfc', 'KFC (外卖)'])
  await fill(page, { 'filter-category': 'food', 'filter-text': '(' })
  await expectTitles(page, ['KFC (外卖)'])
  await expectText(page, '#total', '¥150.00')
  await expectBalances(page, ['已结清', '已结清', '已结清'])
  await fill(page, { 'filter-member': 'm3', 'filter-category': '', 'filter-text': '' })
  await expectText(page, '#empty', '没有符合条件的支出')
  await member(page, 'm3').locator('.remove').click()
  await expectText(page, '#subtotal', '共 4 笔，¥150.00')
})

test('没有分类的算其他，分类可以修改', async ({ page }) => {
  await open(page, expenses)
  await expectText(page, '#expenses .expense .category', ['其他', '餐饮', '交通', '餐饮'])
  await row(page, 'kfc 早餐').locator('.edit').click()
  await expectFields(page, { category: 'food' })
  await save(page, { category: 'housing' })
  await expect(row(page, 'kfc 早餐').locator('.category')).toHaveText('居住')
  await save(page, { title: '胶带', amount: '3' })
  await fill(page, { 'filter-category': 'other' })
  await expectTitles(page, ['胶带', '灯泡'])
})
