const { test, expect } = require('@playwright/test')
const {
  MON,
  TUE,
  add,
  event,
  expectColumn,
  expectFields,
  expectStored,
  open,
  save,
  timed,
} = require('./helpers')

test('categories give colours, and work is the default', async ({ page }) => {
  await open(page, [
    timed('a', MON, '09:00', '10:00', { category: 'hobby' }),
    timed('b', TUE, '09:00', '10:00', { category: 'home' }),
  ])
  await expect(event(page, 'a')).toHaveCSS('background-color', 'rgb(219, 234, 254)')
  await expect(event(page, 'b')).toHaveCSS('background-color', 'rgb(220, 252, 231)')
  await event(page, 'a').click()
  await expectFields(page, { category: 'work' })
  await save(page, { category: 'health' })
  await page.locator('#new').hover()
  await expect(event(page, 'a')).toHaveCSS('background-color', 'rgb(254, 226, 226)')
  await add(page, { title: 'c' })
  await expectStored(page, [{ category: 'health' }, { category: 'home' }, { category: 'work' }])
})

test('a hidden category takes no room, stays hidden, and is shown by saving into it', async ({ page }) => {
  await open(page, [
    timed('a', TUE, '09:00', '11:00'),
    timed('b', TUE, '10:00', '12:00', { category: 'home' }),
  ])
  await page.locator('#show-work').uncheck()
  await expectColumn(event(page, 'b'), 1, 1)
  await page.reload()
  await expect(page.locator('.event:visible .event-title')).toHaveText(['b'])
  await expect(page.locator('#show-work')).not.toBeChecked()
  await add(page, { title: 'c' })
  await expect(page.locator('#show-work')).toBeChecked()
  await expectColumn(event(page, 'b'), 2, 2)
  await expectStored(page, [{ id: 'a' }, { id: 'b' }, { title: 'c' }])
})
