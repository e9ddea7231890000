const { test, expect } = require('@playwright/test')
const {
  expectFields,
  expectNames,
  expectNoText,
  expectStored,
  expectText,
  expectTitles,
  fill,
  numbered,
  open,
  row,
  save,
} = require('./helpers')

/** Two tabs on the same ledger. Returns the second. */
async function openBoth(page, expenses) {
  await open(page, expenses)
  await expectNames(page, ['安安', '波波', 'Cleo'])
  const other = await page.context().newPage()
  await other.goto('/')
  await expectNames(other, ['安安', '波波', 'Cleo'])
  return other
}

async function change(page, id, fields) {
  await row(page, id).locator('.edit').click()
  await save(page, fields)
}

test('别处的改动随即出现，本页填的内容保留，历史清空', async ({ page }) => {
  const other = await openBoth(page, numbered(3))
  await row(page, 'n3').locator('.delete').click()
  await expectTitles(other, ['n1', 'n2'])
  await other.evaluate(() => localStorage.setItem('theme', 'dark'))
  await row(page, 'n1').locator('.select').click()
  await row(page, 'n1').locator('.edit').click()
  await fill(page, { title: '我的' })
  await expect(page.locator('#undo')).toBeEnabled()

  await change(other, 'n2', { title: '对方的' })
  await expectTitles(page, ['n1', '对方的'])
  await expect(page.locator('#undo')).toBeDisabled()
  await expectText(page, '#selection', '已选 1 笔，¥1.00')
  await save(page)
  await expectTitles(other, ['我的', '对方的'])
  await other.evaluate(() => localStorage.clear())
  await expectText(page, '#empty', '还没有支出')
})

test('同一笔在别处被修改，可以采用对方的，也可以保留我的', async ({ page }) => {
  const other = await openBoth(page, numbered(1))
  await row(page, 'n1').locator('.edit').click()
  await change(other, 'n1', { amount: '50' })
  await expectText(page, '#conflict', '这笔支出已在别处修改')
  await expect(page.locator('#save')).toBeDisabled()
  await expectFields(page, { amount: '1.00' })
  await page.locator('#take-theirs').click()
  await expectFields(page, { amount: '50.00' })
  await expectNoText(page, '#conflict')

  await fill(page, { title: '我的' })
  await change(other, 'n1', { amount: '70' })
  await page.locator('#keep-mine').click()
  await expectText(page, '#total', '¥70.00')
  await save(page)
  await expectStored(page, { expenses: [{ id: 'n1', title: '我的', cents: 5000 }] })
})

test('同一笔在别处被删除，可以存为新的一笔', async ({ page }) => {
  const other = await openBoth(page, numbered(2))
  await row(page, 'n1').locator('.edit').click()
  await change(other, 'n1', { amount: '50' })
  await expectText(page, '#conflict', '这笔支出已在别处修改')
  await row(other, 'n1').locator('.delete').click()
  await expectText(page, '#conflict', '这笔支出已在别处删除')
  await page.locator('#keep-mine').click()
  await save(page)
  await expectStored(page, { expenses: [{ id: 'n2' }, { title: 'n1', cents: 100 }] })

  await row(page, 'n2').locator('.edit').click()
  await row(other, 'n2').locator('.delete').click()
  await page.locator('#take-theirs').click()
  await expectFields(page, { title: '' })
  await expect(page.locator('#cancel-edit')).toBeHidden()
})
