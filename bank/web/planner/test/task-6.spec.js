const { test, expect } = require('@playwright/test')
const {
  MON,
  TUE,
  event,
  expectDates,
  expectError,
  expectFields,
  expectStored,
  fill,
  open,
  save,
  timed,
} = require('./helpers')

test('editing keeps the id and unknown properties', async ({ page }) => {
  await open(page, [timed('a', TUE, '14:00', '15:00', { title: 'Gym', room: 'B2' })])
  await event(page, 'a').click()
  await expectFields(page, { title: 'Gym', date: TUE, start: '14:00', end: '15:00' })
  await save(page, { end: '13:00' })
  await expectError(page, 'The end must be after the start')
  await save(page, { title: 'Swim', date: '2026-03-10', end: '16:00' })
  await expectDates(event(page, 'a'), ['2026-03-10'])
  await expectStored(page, [{ id: 'a', title: 'Swim', date: '2026-03-10', end: '16:00', room: 'B2' }])
})

test('deleting removes that event alone, and #new still adds', async ({ page }) => {
  await open(page, [
    timed('a', MON, '14:00', '15:00', { title: 'Gym' }),
    timed('b', TUE, '14:00', '15:00', { title: 'Gym' }),
  ])
  await event(page, 'b').click()
  await page.locator('#delete').click()
  await expectDates(page.locator('.event:visible'), [MON])
  await event(page, 'a').click()
  await fill(page, { title: 'Changed' })
  await page.locator('#cancel').click()
  await page.locator('#new').click()
  await expectFields(page, { title: '' })
  await expect(page.locator('#delete')).toBeHidden()
  await save(page, { title: 'Walk' })
  await expectStored(page, [{ id: 'a', title: 'Gym' }, { title: 'Walk' }])
})
