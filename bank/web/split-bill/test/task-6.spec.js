const { test } = require('@playwright/test')
const { addMember, expectBalances, open, save, spent } = require('./helpers')

test('余额由每一笔的分摊累加而来', async ({ page }) => {
  await open(page, [
    spent('水费', 100),
    spent('电费', 100),
    spent('车票', 200_001, { payer: 'm2', sharers: ['m3', 'm1'] }),
  ])
  await expectBalances(page, ['应付 ¥998.69', '应收 ¥1,999.35', '应付 ¥1,000.66'])
})

test('余额随记账更新，新成员与旧账无关', async ({ page }) => {
  await open(page, [spent('水费', 3000), spent('电费', 3000, { payer: 'm2' })])
  await expectBalances(page, ['应收 ¥10.00', '应收 ¥10.00', '应付 ¥20.00'])
  await save(page, { title: '燃气费', amount: '15', payer: 'm3' })
  await addMember(page, '丹丹')
  await expectBalances(page, ['应收 ¥5.00', '应收 ¥5.00', '应付 ¥10.00', '已结清'])
})
