const { test, expect } = require('@playwright/test')
const { expectParameters, expectText, expectTitles, fill, open, spent } = require('./helpers')

const expenses = [
  spent('火锅', 6000, {
    date: '2026-02-01',
    category: 'food',
    mode: 'weights',
    weights: { m1: 1, m2: 4, m3: 1 },
  }),
  spent('房租', 24_000, { date: '2025-11-30', payer: 'm2', sharers: ['m1', 'm3'] }),
  spent('买菜', 3000, { date: '2026-01-31', category: 'food' }),
  spent('电费', 6000, { date: '2026-02-28' }),
]
const bar = (page, month) => page.locator(`#chart rect.bar[data-month="${month}"]`)
const boxesOf = (page) =>
  page
    .locator('#chart rect.bar')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()))

function expectHeights(page, heights) {
  const read = async () => (await boxesOf(page)).map(({ height }) => height)
  return expect.poll(read).toEqual(heights.map((height) => expect.closeTo(height, -0.5)))
}

test('月份连续，高度成比例，选了成员只计他的分摊', async ({ page }) => {
  await open(page, expenses)
  const titles = page.locator('#chart rect.bar title')
  await expect(titles).toHaveText([
    '2025-11：¥240.00',
    '2025-12：¥0.00',
    '2026-01：¥30.00',
    '2026-02：¥120.00',
  ])
  await expectHeights(page, [160, 0, 20, 80])
  const [first, , , last] = await boxesOf(page)
  expect(Math.abs(first.bottom - last.bottom), '底边对齐').toBeLessThanOrEqual(1)
  expect(last.left).toBeGreaterThan(first.right)
  await fill(page, { 'filter-member': 'm2' })
  await expect(titles).toHaveText(['2025-11：¥0.00', '2025-12：¥0.00', '2026-01：¥10.00', '2026-02：¥60.00'])
  await fill(page, { 'filter-category': 'food' })
  await expectHeights(page, [0, 0, 40, 160])
  await fill(page, { 'filter-text': '没有' })
  await expectHeights(page, [0, 0, 0, 0])
})

test('点击柱子筛选月份，图不变', async ({ page }) => {
  await open(page, expenses)
  await page.locator('#select-page').click()
  await bar(page, '2026-02').click()
  await expectTitles(page, ['电费', '火锅'])
  await expectText(page, '#selection', '已选 2 笔，¥120.00')
  await expectParameters(page, { month: '2026-02' })
  await expectHeights(page, [160, 0, 20, 80])
  await bar(page, '2025-11').click()
  await expectTitles(page, ['房租'])
  await page.goBack()
  await expect(page.locator('#chart .bar.selected')).toHaveAttribute('data-month', '2026-02')
  await bar(page, '2026-02').click()
  await expectText(page, '#subtotal', '共 4 笔，¥390.00')
  await expectParameters(page, {})
})

test('只画最后 12 个月，无效的月份被忽略', async ({ page }) => {
  await open(
    page,
    [spent('押金', 900_000, { date: '2025-02-10' }), spent('电费', 600, { date: '2026-02-10' })],
    { search: '?month=2026-13' },
  )
  await expectHeights(page, [...Array(11).fill(0), 160])
  await expect(page.locator('#chart rect.bar').first()).toHaveAttribute('data-month', '2025-03')
  await expectTitles(page, ['电费', '押金'])
})
