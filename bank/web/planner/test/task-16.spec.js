const { test, expect } = require('@playwright/test')
const {
  MON,
  TUE,
  WED,
  THU,
  FRI,
  SAT,
  SUN,
  allDay,
  banner,
  day,
  drag,
  event,
  expectDates,
  expectFields,
  expectStored,
  fill,
  open,
  save,
  timed,
} = require('./helpers')

const series = timed('Yoga', MON, '07:00', '08:00', { repeat: 'daily', until: SAT, skip: [FRI] })
const titled = (page, title) => page.locator('.event:visible', { hasText: title })

test('one occurrence is changed or deleted alone', async ({ page }) => {
  await open(page, [series])
  await event(day(page, WED), 'Yoga').click()
  await fill(page, { title: 'Swim', scope: 'one' })
  await expectFields(page, { title: 'Swim', date: WED })
  await save(page)
  await expectDates(titled(page, 'Swim'), [WED])
  await expectDates(event(page, 'Yoga'), [MON, TUE, THU, SAT])
  await event(day(page, TUE), 'Yoga').click()
  await expectFields(page, { scope: 'all', date: MON })
  await fill(page, { scope: 'one' })
  await page.locator('#delete').click()
  await event(day(page, THU), 'Yoga').click()
  await save(page, { until: SUN })
  await expectDates(event(page, 'Yoga'), [MON, THU, SAT, SUN])
  await titled(page, 'Swim').click()
  await expectFields(page, { repeat: 'none' })
  await expect(page.locator('#scope')).toBeHidden()
})

test('the following occurrences become a series of their own, in one step', async ({ page }) => {
  await open(page, [series])
  await event(day(page, WED), 'Yoga').click()
  await save(page, { scope: 'following', title: 'Swim' })
  await expectDates(titled(page, 'Swim'), [WED, THU, SAT])
  await expectDates(event(page, 'Yoga'), [MON, TUE])
  await expectStored(page, [
    { date: WED, repeat: 'daily', until: SAT },
    { id: 'Yoga', until: TUE },
  ])
  await page.locator('#undo').click()
  await expectStored(page, [series])
  await event(day(page, MON), 'Yoga').click()
  await fill(page, { scope: 'following' })
  await page.locator('#delete').click()
  await expectStored(page, [])
})

test('a drag takes one occurrence out, and a banner knows which one it belongs to', async ({ page }) => {
  await open(page, [series, allDay('Away', '2026-02-24', '2026-02-26', { repeat: 'weekly' })])
  await drag(page, event(day(page, TUE), 'Yoga'), { down: 80, to: SUN })
  await expectDates(event(page, 'Yoga'), [MON, WED, THU, SAT])
  await expect(day(page, SUN).locator('.event-time')).toHaveText(['09:00-10:00'])
  await page.locator('#undo').click()
  await expectDates(titled(page, 'Yoga'), [MON, TUE, WED, THU, SAT])

  await banner(day(page, THU), 'Away').click()
  await fill(page, { scope: 'one' })
  await expectFields(page, { date: TUE, 'last-date': THU })
  await fill(page, { scope: 'all' })
  await expectFields(page, { date: '2026-02-24', 'last-date': '2026-02-26' })
  await fill(page, { scope: 'one' })
  await page.locator('#delete').click()
  await expectStored(page, [{ id: 'Away', skip: [TUE] }, series])
})
