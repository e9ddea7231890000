const { test, expect } = require('@playwright/test')
const {
  MON,
  WED,
  add,
  day,
  expectFields,
  expectRange,
  expectStored,
  fill,
  open,
  timed,
} = require('./helpers')

test('new events are stored, and their week is shown', async ({ page }) => {
  await open(page, [timed('Old', MON, '08:00', '09:00')])
  await page.locator('#new').click()
  await expect(page.locator('dialog#editor:modal')).toBeVisible()
  await expect(page.locator('#title')).toBeFocused()
  await expectFields(page, { title: '', date: WED, start: '09:00', end: '10:00' })
  await fill(page, { start: '12:00', end: '13:30', title: '  Lunch ' })
  await page.locator('#title').press('Enter')
  await expect(page.locator('#editor')).toBeHidden()
  await page.reload()
  await expect(day(page, WED).locator('.event-time')).toHaveText(['12:00-13:30'])
  await add(page, { title: 'Trip', date: '2026-04-05' })
  await expectRange(page, '30 Mar 2026 to 5 Apr 2026')
  await expectStored(page, [
    { id: expect.any(String), title: 'Lunch', date: WED, start: '12:00', end: '13:30' },
    { id: 'Old' },
    { id: expect.any(String), title: 'Trip', date: '2026-04-05', start: '09:00', end: '10:00' },
  ])
})

test('cancelling adds nothing, and the editor opens afresh', async ({ page }) => {
  await open(page)
  await page.locator('#new').click()
  await fill(page, { title: 'Draft', start: '07:00' })
  await page.locator('#cancel').click()
  await page.locator('#next').click()
  await page.locator('#new').click()
  await expectFields(page, { title: '', date: '2026-03-09', start: '09:00' })
  await fill(page, { title: 'Draft' })
  await page.keyboard.press('Escape')
  await expect(page.locator('#editor')).toBeHidden()
  await expectStored(page, [])
})
