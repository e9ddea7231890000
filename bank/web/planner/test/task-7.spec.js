const { test } = require('@playwright/test')
const { MON, TUE, event, expectColumn, open, save, timed } = require('./helpers')

test('a chain of overlaps shares its columns, and free ones are used again', async ({ page }) => {
  await open(page, [
    timed('after', TUE, '13:00', '14:00'),
    timed('short', TUE, '09:00', '10:00'),
    timed('long', TUE, '09:00', '12:00'),
    timed('third', TUE, '09:30', '10:30'),
    timed('reuse', TUE, '10:00', '11:00'),
    timed('tail', TUE, '11:30', '13:00'),
    timed('elsewhere', MON, '09:00', '12:00'),
  ])
  await expectColumn(event(page, 'long'), 1, 3)
  await expectColumn(event(page, 'short'), 2, 3)
  await expectColumn(event(page, 'third'), 3, 3)
  await expectColumn(event(page, 'reuse'), 2, 3)
  await expectColumn(event(page, 'tail'), 2, 3)
  await expectColumn(event(page, 'after'), 1, 1)
  await expectColumn(event(page, 'elsewhere'), 1, 1)
})

test('an edit lays the day out again', async ({ page }) => {
  await open(page, [timed('a', TUE, '09:00', '11:00'), timed('b', TUE, '10:00', '12:00')])
  await expectColumn(event(page, 'b'), 2, 2)
  await event(page, 'b').click()
  await save(page, { start: '11:00' })
  await expectColumn(event(page, 'a'), 1, 1)
  await expectColumn(event(page, 'b'), 1, 1)
})
