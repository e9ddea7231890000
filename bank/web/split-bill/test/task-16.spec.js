const { test, expect } = require('@playwright/test')
const {
  MEMBERS,
  addMember,
  expectFields,
  expectNames,
  expectStored,
  expectText,
  expectTitles,
  fill,
  member,
  numbered,
  open,
  row,
  save,
} = require('./helpers')

test('各种改动都是一步，恢复后与原来一样', async ({ page }) => {
  await open(page, numbered(3))
  await expect(page.locator('#undo')).toBeDisabled()
  await page.locator('#transfers .pay').first().click()
  for (const id of ['n1', 'n3']) await row(page, id).locator('.select').click()
  await page.locator('#delete-selected').click()
  await addMember(page, '丹丹')
  await page.locator('#undo').click()
  await expectNames(page, ['安安', '波波', 'Cleo'])
  await page.keyboard.press('Control+z')
  await expectStored(page, { members: MEMBERS, expenses: numbered(3), payments: [{ to: 'm1' }] })
  await expectText(page, '#selection', '已选 0 笔，¥0.00')
  await page.keyboard.press('Control+z')
  await expect(page.locator('#payments .payment')).toHaveCount(0)
  await expect(page.locator('#undo')).toBeDisabled()
  await page.locator('#redo').click()
  await page.keyboard.press('Control+Shift+Z')
  await expectTitles(page, ['n2'])
  await row(page, 'n2').locator('.delete').click()
  await expect(page.locator('#redo')).toBeDisabled()
})

test('被拒绝的操作和筛选不算一步，文本框里的快捷键不管账本', async ({ page }) => {
  await open(page, numbered(4))
  await row(page, 'n2').locator('.delete').click()
  await page.locator('#title').press('Control+z')
  await addMember(page, '安安')
  await member(page, 'm1').locator('.remove').click()
  await fill(page, { 'filter-category': 'food', title: '写了一半' })
  await expectTitles(page, ['n4'])
  await page.locator('#undo').click()
  await expectTitles(page, ['n2', 'n4'])
  await expectFields(page, { title: '写了一半' })
  await expect(page.locator('#undo')).toBeDisabled()
})

test('正在编辑的支出或选中的付款人被撤销掉', async ({ page }) => {
  await open(page)
  await addMember(page, '丹丹')
  await save(page, { title: '水费', amount: '8' })
  await page.locator('#expenses .edit').click()
  await page.locator('#undo').click()
  await expectFields(page, { title: '' })
  await expect(page.locator('#cancel-edit')).toBeHidden()
  await page.locator('#payer').selectOption({ index: 3 })
  await page.locator('#undo').click()
  await save(page, { title: '电费', amount: '9' })
  await expectStored(page, { expenses: [{ title: '电费', payer: 'm1', sharers: ['m1', 'm2', 'm3'] }] })
})
