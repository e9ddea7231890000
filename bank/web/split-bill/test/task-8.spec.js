const { test, expect } = require('@playwright/test')
const {
  MEMBERS,
  expectNames,
  expectShares,
  expectStored,
  expectText,
  fill,
  member,
  open,
  save,
  spent,
} = require('./helpers')

test('改名经过校验，各处随之更新', async ({ page }) => {
  await open(page, [spent('水费', 900, { payer: 'm3' })])
  const input = member(page, 'm3').locator('.rename-input')
  await member(page, 'm3').locator('.rename').click()
  await expect(input).toBeFocused()
  await expect(input).toHaveValue('Cleo')
  await input.fill(' 安安')
  await input.press('Enter')
  await expectText(page, '#member-error', '该成员已存在')
  await input.fill('CLEO')
  await input.press('Enter')
  await expect(input).toBeHidden()
  await expectText(page, '#expenses .expense .payer', ['CLEO'])
  await expectShares(page, ['安安 ¥3.00', '波波 ¥3.00', 'CLEO ¥3.00'])
})

test('组字时的回车不保存，Escape 取消', async ({ page }) => {
  await open(page)
  const input = member(page, 'm1').locator('.rename-input')
  await member(page, 'm1').locator('.rename').click()
  await input.dispatchEvent('compositionstart')
  await input.fill('xiaoan')
  await input.dispatchEvent('keydown', { key: 'Enter', keyCode: 229, isComposing: true })
  await input.dispatchEvent('compositionend')
  await input.press('Escape')
  await expect(input).toBeHidden()
  await expectNames(page, ['安安', '波波', 'Cleo'])
})

test('只有没有账目的成员能移除，表单不再用到他', async ({ page }) => {
  await open(page, [spent('水费', 900, { sharers: ['m2'] })])
  for (const id of ['m1', 'm2']) {
    await member(page, id).locator('.remove').click()
    await expectText(page, '#member-error', '该成员已有账目，不能移除')
  }
  await fill(page, { title: '电费', amount: '8', payer: 'm3' })
  await member(page, 'm3').locator('.remove').click()
  await save(page)
  await expectStored(page, {
    members: MEMBERS.slice(0, 2),
    expenses: [{ id: '水费' }, { payer: 'm1', sharers: ['m1', 'm2'] }],
  })
})
