const { test, expect } = require('@playwright/test')
const {
  TODAY,
  expectFields,
  expectNoText,
  expectStored,
  expectText,
  fill,
  open,
  row,
  save,
  spent,
} = require('./helpers')

/** `answer` gets the request's parameters, and gives the response, or null for a broken connection. */
function serveRates(page, answer) {
  return page.route('**/api/rate?*', async (route) => {
    const response = await answer(Object.fromEntries(new URL(route.request().url()).searchParams))
    await (response ? route.fulfill(response) : route.abort())
  })
}

function gate() {
  let resolve
  const promise = new Promise((done) => (resolve = done))
  return { promise, resolve }
}

test('过时的响应被忽略，换算没有浮点误差', async ({ page }) => {
  const [asked, released] = [gate(), gate()]
  await serveRates(page, async ({ currency, date }) => {
    if (currency === 'USD') return { json: { rate: date === TODAY ? '7.02' : '1' } }
    asked.resolve()
    await released.promise
    return { json: { rate: '8.25' } }
  })
  await open(page)
  await fill(page, { currency: 'EUR' })
  await expectText(page, '#rate-status', '正在获取汇率')
  await expect(page.locator('#save')).toBeDisabled()
  await asked.promise
  await fill(page, { currency: 'USD' })
  await expectText(page, '#rate-status', '汇率 7.02')
  released.resolve()
  // As floats, 575 × 7.02 is a little less than 4036.5.
  await fill(page, { title: '会员', amount: '5.75', 'split-mode': 'exact' })
  await expectText(page, '#remaining', '还差 ¥40.37')
  await save(page, { 'split-mode': 'equal' })
  await expectStored(page, { expenses: [{ cents: 4037, currency: 'USD', foreignCents: 575, rate: '7.02' }] })
  await expectText(page, '#expenses .original', ['5.75 USD'])
  await expectFields(page, { currency: 'CNY' })
  await expectNoText(page, '#rate-status')
})

test('各种失败之后都可以重试', async ({ page }) => {
  let response = { status: 503, json: { rate: '0.9' } }
  let requests = 0
  await serveRates(page, () => {
    requests += 1
    return response
  })
  await open(page)
  await fill(page, { currency: 'HKD' })
  for (const next of [null, { json: { rate: '暂无' } }, { json: { rate: '0.9100' } }]) {
    await expectText(page, '#rate-status', '汇率获取失败')
    await expect(page.locator('#save')).toBeDisabled()
    response = next
    const before = requests
    await page.locator('#retry-rate').click()
    await expect.poll(() => requests).toBeGreaterThan(before)
  }
  await expectText(page, '#rate-status', '汇率 0.9100')
  await expect(page.locator('#retry-rate')).toBeHidden()
  await expect(page.locator('#save')).toBeEnabled()
})

test('编辑沿用保存的汇率，改日期才重新获取，也可以改回人民币', async ({ page }) => {
  await serveRates(page, ({ date }) => ({ json: { rate: date === '2026-02-02' ? '6.5' : '9' } }))
  await open(page, [spent('会员', 7000, { currency: 'USD', foreignCents: 1000, rate: '7' })])
  const edit = () => row(page, '会员').locator('.edit').click()
  await edit()
  await expectFields(page, { currency: 'USD', amount: '10.00' })
  await save(page, { amount: '20' })
  await expectText(page, '#total', '¥140.00')
  await edit()
  await fill(page, { date: '2026-02-02' })
  await expectText(page, '#rate-status', '汇率 6.5')
  await save(page)
  await expectText(page, '#total', '¥130.00')
  await edit()
  await save(page, { currency: 'CNY', amount: '20' })
  await expectText(page, '#total', '¥20.00')
  await expectNoText(page, '#expenses .original')
})
