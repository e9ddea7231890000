const { test, expect } = require('@playwright/test')
const {
  TODAY,
  addMember,
  expectFields,
  expectNoText,
  expectStored,
  expectText,
  expectTitles,
  fill,
  open,
  openStored,
  save,
} = require('./helpers')

test('金额精确地存成分，保存后表单恢复默认', async ({ page }) => {
  await open(page)
  await expectFields(page, { date: TODAY, payer: 'm1' })
  await save(page, { title: ' 洗衣液 ', amount: ' 19.99 ', date: '2026-02-28', payer: 'm2' })
  await expectFields(page, { title: '', amount: '', date: TODAY, payer: 'm1' })
  await save(page, { title: '盐', amount: '4.1' })
  await expectTitles(page, ['盐', '洗衣液'])
  await expectStored(page, {
    expenses: [
      {
        id: expect.any(String),
        title: '洗衣液',
        cents: 1999,
        date: '2026-02-28',
        payer: 'm2',
        sharers: ['m1', 'm2', 'm3'],
      },
      { title: '盐', cents: 410, date: TODAY, payer: 'm1' },
    ],
  })
})

test('提示按顺序出现，刚添加的第一个成员就是付款人', async ({ page }) => {
  await openStored(page, null)
  await save(page, { date: '' })
  await expectText(page, '#form-error', '请先添加成员')
  await addMember(page, '安安')
  await save(page, { title: '  ' })
  await expectText(page, '#form-error', '请输入事项')
  await save(page, { title: '押金' })
  await expectText(page, '#form-error', '金额不正确')
  await save(page, { amount: '1000000' })
  await expectText(page, '#form-error', '请选择日期')
  await save(page, { date: TODAY })
  await expectText(page, '#expenses .expense .payer', ['安安'])
  await expectNoText(page, '#form-error')
})

test('不合要求的金额都被拒绝', async ({ page }) => {
  await open(page)
  await fill(page, { title: '押金' })
  for (const amount of ['0.00', '1.234', '1e3', '12元', '1000000.01']) {
    await save(page, { amount })
    await expectText(page, '#form-error', '金额不正确')
  }
  await expectStored(page, { expenses: [] })
})
