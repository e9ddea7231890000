const { test, expect } = require('@playwright/test')
const {
  MON,
  TUE,
  THU,
  SUN,
  drag,
  event,
  expectColumn,
  expectFields,
  expectPlace,
  expectStored,
  open,
  startDrag,
  timed,
} = require('./helpers')

test('a drag moves by days and quarters of an hour, within the day', async ({ page }) => {
  await open(page, [timed('a', MON, '09:10', '10:40'), timed('b', THU, '09:00', '12:00')])
  await drag(page, event(page, 'a'), { y: 35, down: 47, to: THU })
  await expectStored(page, [{ id: 'a', date: THU, start: '10:25', end: '11:55' }, { id: 'b' }])
  await expectColumn(event(page, 'a'), 2, 2)
  await expect(page.locator('#editor')).toBeHidden()
  await drag(page, event(page, 'b'), { y: 100, down: -420 })
  await expectStored(page, [{ id: 'a' }, { date: THU, start: '00:00', end: '03:00' }])
  await drag(page, event(page, 'a'), { y: 10, down: 520, to: SUN })
  await expectStored(page, [{ date: SUN, start: '22:15', end: '23:45' }, { id: 'b' }])
})

test('Escape cancels, and only a press that stays put is a click', async ({ page }) => {
  const before = timed('a', TUE, '09:00', '11:00')
  await open(page, [before])
  await startDrag(page, event(page, 'a'), { down: 20 })
  await expectStored(page, [before])
  await page.keyboard.press('Escape')
  await page.mouse.up()
  await expectPlace(event(page, 'a'), 360, 80)
  await expect(page.locator('#editor')).toBeHidden()

  const from = await startDrag(page, event(page, 'a'), { down: 30 })
  await page.mouse.move(from.x, from.y)
  await page.mouse.up()
  await expect(page.locator('#editor')).toBeHidden()

  await drag(page, event(page, 'a'), { down: 2 })
  await expectFields(page, { title: 'a', start: '09:00' })
  await expectStored(page, [before])
})
