const { test, expect } = require('@playwright/test')
const {
  MEMBERS,
  expectBalances,
  expectNames,
  expectNoText,
  expectStored,
  expectText,
  open,
} = require('./helpers')

// “日期,事项,金额,付款人” and “2026/3/2,物业费,90,波波”.
const GBK = Buffer.from(
  'c8d5c6da2ccac2cfee2cbdf0b6ee2cb8b6bfeec8cb0d0a323032362f332f322cceefd2b5b7d12c39302cb2a8b2a80d0a',
  'hex',
)

async function importFile(page, content, status) {
  await page
    .locator('#import')
    .setInputFiles({ name: 'bills.csv', mimeType: 'text/csv', buffer: Buffer.from(content) })
  await expectText(page, '#import-status', status)
}

test('引号、份数和新成员都能导入，并且只算一步', async ({ page }) => {
  await open(page)
  const lines = [
    '\ufeff"金额",备注,事项,日期,分类,付款人,参与人',
    '"￥1,000.00","第一行\r\n第二行","房租, ""三月""",2026/3/1,居住, cleo ,',
    ',,,,,,',
    '30,,夜宵,2026-02-28,零食,Eva,丹丹*2、EVA',
    '',
  ]
  await importFile(page, lines.join('\r\n'), '已导入 2 笔')
  await expectNames(page, ['安安', '波波', 'Cleo', 'Eva', '丹丹'])
  await expectStored(page, {
    expenses: [
      { title: '房租, "三月"', cents: 100_000, date: '2026-03-01', payer: 'm3' },
      { title: '夜宵', cents: 3000, mode: 'weights' },
    ],
  })
  await expectText(page, '#expenses .expense .category', ['居住', '其他'])
  await expectBalances(page, ['应付 ¥200.00', '应付 ¥200.00', '应收 ¥800.00', '应付 ¥180.00', '应付 ¥220.00'])
  await page.locator('#undo').click()
  await expectStored(page, { members: MEMBERS, expenses: [] })
})

test('有错就什么都不导入，行号与表格软件一致', async ({ page }) => {
  await open(page)
  const lines = [
    '日期,事项,金额,付款人,参与人',
    '2026-03-01,"两行\n的事项",10,丹丹,',
    '2026/2/29,,10,安安,',
    '',
    '2026-03-01, ,0,安安,',
    '2026-03-01,水费,1.234,,',
    '2026-03-01,水费,10',
    '2026-03-01,水费,10,安安,波波*0',
  ]
  await importFile(page, lines.join('\n'), '导入失败')
  await expectText(page, '#import-errors li', [
    '第 3 行：日期不正确',
    '第 5 行：请输入事项',
    '第 6 行：金额不正确',
    '第 7 行：请输入付款人',
    '第 8 行：份数须为 1 到 99 的整数',
  ])
  await expectStored(page, { members: MEMBERS, expenses: [] })
  await expect(page.locator('#undo')).toBeDisabled()
})

test('缺少的列被指出，GBK 文件可以导入', async ({ page }) => {
  await open(page)
  await importFile(page, '事项,付款人\n水费,安安\n', '导入失败')
  await expectText(page, '#import-errors li', ['缺少列：日期', '缺少列：金额'])
  await importFile(page, GBK, '已导入 1 笔')
  await expectStored(page, { expenses: [{ title: '物业费', cents: 9000, date: '2026-03-02', payer: 'm2' }] })
  await expectNoText(page, '#import-errors li')
})
