const { test, expect } = require('@playwright/test')
const {
  MEMBERS,
  addMember,
  expectNames,
  expectStored,
  member,
  open,
  openStored,
  spent,
} = require('./helpers')

test('账本读出、写回，其余内容原样保留', async ({ page }) => {
  const expenses = [spent('水费', 900)]
  await open(page, expenses, { house: '502 室' })
  await expect(member(page, 'm2').locator('.name')).toHaveText('波波')
  await addMember(page, '丹丹')
  await expectStored(page, {
    members: [...MEMBERS, { id: expect.any(String), name: '丹丹' }],
    expenses,
    house: '502 室',
  })
  await page.reload()
  await expectNames(page, ['安安', '波波', 'Cleo', '丹丹'])
})

test('损坏或不完整的账本也能继续使用', async ({ page }) => {
  await openStored(page, null)
  for (const text of ['{"members":[', 'null', '{}']) {
    await expect(page.locator('#member-name')).toBeVisible()
    await page.evaluate((value) => localStorage.setItem('split-bill', value), text)
    await page.reload()
    await addMember(page, '安安')
    await expectStored(page, { members: [{ name: '安安' }], expenses: [] })
  }
})
