const { test, expect } = require('@playwright/test')
const {
  MON,
  TUE,
  THU,
  FRI,
  drag,
  event,
  expectFields,
  expectPlace,
  expectStored,
  open,
  save,
  slots,
  startDrag,
  timed,
} = require('./helpers')

test('the handle moves only the end, within its limits', async ({ page }) => {
  await open(page, [timed('a', TUE, '20:00', '21:00')])
  const handle = event(page, 'a').locator('.resize')
  await drag(page, handle, { down: 28, to: THU })
  await expectStored(page, [{ date: TUE, start: '20:00', end: '21:45' }])
  await expectPlace(event(page, 'a'), 800, 70)
  await expect(page.locator('#editor')).toBeHidden()
  await drag(page, handle, { down: 90 })
  await expectStored(page, [{ start: '20:00', end: '23:45' }])
  await drag(page, handle, { down: -300 })
  await expectStored(page, [{ start: '20:00', end: '20:15' }])
})

test('dragging over free hours offers a new event', async ({ page }) => {
  await open(page)
  await drag(page, slots(page, FRI), { y: 567, down: 46 })
  await expectFields(page, { title: '', date: FRI, start: '14:00', end: '15:30' })
  await page.locator('#cancel').click()
  await expectStored(page, [])
  await drag(page, slots(page, MON), { y: 323, down: -56, to: TUE })
  await save(page, { title: 'Run' })
  await expectStored(page, [{ title: 'Run', date: MON, start: '06:30', end: '08:15' }])
})

test('a click on free hours and cancelled drags do nothing', async ({ page }) => {
  await open(page, [timed('a', TUE, '09:00', '10:00')])
  await drag(page, slots(page, FRI), { y: 205, down: 2 })
  await expect(page.locator('#editor')).toBeHidden()
  for (const target of [slots(page, FRI), event(page, 'a').locator('.resize')]) {
    await startDrag(page, target, { down: 80 })
    await page.keyboard.press('Escape')
    await page.mouse.up()
    await expect(page.locator('#editor')).toBeHidden()
  }
  await expectPlace(event(page, 'a'), 360, 40)
  await expectStored(page, [{ end: '10:00' }])
})
