const { test, expect } = require('@playwright/test')
const {
  TUE,
  THU,
  add,
  drag,
  event,
  expectDates,
  expectRange,
  expectStored,
  open,
  save,
  startDrag,
  timed,
} = require('./helpers')

test('moving, resizing and deleting are undone and redone a step at a time', async ({ page }) => {
  await open(page, [timed('a', TUE, '09:00', '10:00')])
  await expect(page.locator('#undo')).toBeDisabled()
  await drag(page, event(page, 'a'), { down: 80, to: THU })
  await expectDates(event(page, 'a'), [THU])
  await drag(page, event(page, 'a').locator('.resize'), { down: 40 })
  await event(page, 'a').click()
  await page.locator('#delete').click()
  await page.locator('#undo').click()
  await expectStored(page, [{ id: 'a', date: THU, start: '11:00', end: '13:00' }])
  await page.keyboard.press('Control+z')
  await expectStored(page, [{ date: THU, end: '12:00' }])
  await page.keyboard.press('Control+z')
  await expectDates(event(page, 'a'), [TUE])
  await expect(page.locator('#undo')).toBeDisabled()
  await page.locator('#redo').click()
  await page.keyboard.press('Control+Shift+Z')
  await expectStored(page, [{ date: THU, end: '13:00' }])
  await add(page, { title: 'b' })
  await expect(page.locator('#redo')).toBeDisabled()
})

test('what changes nothing is no step, and the keys rest in the editor', async ({ page }) => {
  await open(page, [timed('a', TUE, '09:00', '10:00')])
  await add(page, { title: 'b' })
  await page.locator('#new').click()
  await page.locator('#cancel').press('Control+z')
  await page.locator('#cancel').click()
  await expectStored(page, [{ title: 'a' }, { title: 'b' }])
  await page.locator('#undo').click()

  await event(page, 'a').click()
  await save(page)
  const from = await startDrag(page, event(page, 'a'), { down: 40 })
  await page.mouse.move(from.x, from.y + 2)
  await page.mouse.up()
  await page.locator('#show-home').uncheck()
  await page.locator('#next').click()
  await expect(page.locator('#undo')).toBeDisabled()
  await page.locator('#redo').click()
  await expectStored(page, [{ title: 'a' }, { title: 'b' }])
  await expectRange(page, '9 Mar 2026 to 15 Mar 2026')
  await expect(page.locator('#show-home')).not.toBeChecked()
})
