const { test, expect } = require('@playwright/test')
const { MON, TUE, WED, THU, FRI, SAT, SUN, expectDates, expectRange, open } = require('./helpers')

test('seven days stand side by side, with today marked', async ({ page }) => {
  await open(page)
  const days = page.locator('#week .day')
  await expect(days.locator('.day-name')).toHaveText([
    'Mon 2',
    'Tue 3',
    'Wed 4',
    'Thu 5',
    'Fri 6',
    'Sat 7',
    'Sun 8',
  ])
  await expectDates(days, [MON, TUE, WED, THU, FRI, SAT, SUN])
  await expectDates(page.locator('.day.today'), [WED])
  await expectRange(page, '2 Mar 2026 to 8 Mar 2026')
  const boxes = await days.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()))
  for (const [index, box] of boxes.slice(1).entries()) {
    expect(box.left).toBeGreaterThanOrEqual(boxes[index].right - 2)
    expect(Math.abs(box.width - boxes[0].width)).toBeLessThanOrEqual(2)
  }
})

test('late on a Sunday it is still that week', async ({ page }) => {
  await open(page, null, { now: '2027-01-03T23:30:00-05:00' })
  await expectRange(page, '28 Dec 2026 to 3 Jan 2027')
  await expectDates(page.locator('.day.today'), ['2027-01-03'])
})
