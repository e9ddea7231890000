const { test, expect } = require('@playwright/test')
const {
  expectBalances,
  expectFields,
  expectShares,
  expectStored,
  expectText,
  fill,
  open,
  row,
  save,
  sharer,
  spent,
  stored,
} = require('./helpers')

test('余下的几分给被舍去最多的人', async ({ page }) => {
  await open(page, [
    spent('房租', 1000, { mode: 'weights', weights: { m1: 3, m2: 2, m3: 1 } }),
    spent('网费', 1002, { sharers: ['m3', 'm2', 'm1'], mode: 'weights', weights: { m3: 1, m2: 1, m1: 2 } }),
  ])
  await expect(row(page, '房租').locator('.share')).toHaveText(['安安 ¥5.00', '波波 ¥3.33', 'Cleo ¥1.67'])
  await expect(row(page, '网费').locator('.share')).toHaveText(['安安 ¥5.01', '波波 ¥2.51', 'Cleo ¥2.50'])
  await expectBalances(page, ['应收 ¥10.01', '应付 ¥5.84', '应付 ¥4.17'])
})

test('份数经过校验、只存参与人的，并且可以改回平均', async ({ page }) => {
  await open(page)
  const weight = (id) => sharer(page, id).locator('.weight')
  await expect(weight('m1')).toBeHidden()
  await fill(page, { title: '房租', amount: '90', 'split-mode': 'weights' })
  for (const text of ['0', '100', '1.5']) {
    await weight('m3').fill(text)
    await save(page)
    await expectText(page, '#form-error', '份数须为 1 到 99 的整数')
  }
  await sharer(page, 'm3').locator('.sharer-on').uncheck()
  await expect(weight('m3')).toBeHidden()
  await weight('m2').fill('2')
  await save(page)
  await expectStored(page, { expenses: [{ mode: 'weights' }] })
  expect((await stored(page)).expenses[0].weights).toEqual({ m1: 1, m2: 2 })
  await expectFields(page, { 'split-mode': 'equal' })

  await page.locator('#expenses .edit').click()
  await expect(weight('m2')).toHaveValue('2')
  await save(page, { 'split-mode': 'equal' })
  await expectShares(page, ['安安 ¥45.00', '波波 ¥45.00'])
})
