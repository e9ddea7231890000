const { test, expect } = require('@playwright/test')
const {
  TODAY,
  expectBalances,
  expectNames,
  expectNoText,
  expectStored,
  expectText,
  member,
  open,
  spent,
} = require('./helpers')

const expectTransfers = (page, texts) => expectText(page, '#transfers .transfer .text', texts)

test('金额相等的先配对，其余每次取当前最多的', async ({ page }) => {
  const members = [...'甲乙丙丁戊己'].map((name) => ({ id: name, name }))
  const owes = (debtor, payer, cents) => spent(debtor + payer, cents, { payer, sharers: [debtor] })
  // 甲 +70, 乙 +50, 丙 +20, 丁 -60, 戊 -20, 己 -60.
  await open(
    page,
    [
      owes('丁', '甲', 6000),
      owes('戊', '甲', 1000),
      owes('戊', '乙', 1000),
      owes('己', '乙', 4000),
      owes('己', '丙', 2000),
    ],
    { members },
  )
  await expectTransfers(page, [
    '戊 付给 丙 ¥20.00',
    '丁 付给 甲 ¥60.00',
    '己 付给 乙 ¥50.00',
    '己 付给 甲 ¥10.00',
  ])
  await expectNoText(page, '#settled')
})

test('还款计入余额而不计入总额，可以删除', async ({ page }) => {
  await open(page, [spent('电费', 9000)])
  await page.locator('#transfers .pay').last().click()
  await expectBalances(page, ['应收 ¥30.00', '应付 ¥30.00', '已结清'])
  await expectStored(page, {
    payments: [{ id: expect.any(String), from: 'm3', to: 'm1', cents: 3000, date: TODAY }],
  })
  await page.locator('#transfers .pay').click()
  await expectText(page, '#settled', '账已结清')
  await expectText(page, '#total', '¥90.00')
  await expectText(page, '#payments .payment .text', [
    `${TODAY} Cleo 已付给 安安 ¥30.00`,
    `${TODAY} 波波 已付给 安安 ¥30.00`,
  ])
  await page.locator('#payments .revoke').first().click()
  await expectTransfers(page, ['Cleo 付给 安安 ¥30.00'])
})

test('只有还款记录的成员也不能移除', async ({ page }) => {
  await open(page, [], { payments: [{ id: 'p1', from: 'm2', to: 'm3', cents: 500, date: '2026-03-01' }] })
  await expectTransfers(page, ['Cleo 付给 波波 ¥5.00'])
  for (const id of ['m2', 'm3']) {
    await member(page, id).locator('.remove').click()
    await expectText(page, '#member-error', '该成员已有账目，不能移除')
  }
  await expectNames(page, ['安安', '波波', 'Cleo'])
})
