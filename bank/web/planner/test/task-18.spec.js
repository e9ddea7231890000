const { test, expect } = require('@playwright/test')
const { WED, FRI, expectRange, open, timed } = require('./helpers')

const events = [
  timed('old', '2026-01-05', '09:00', '10:00', { title: 'Team lunch' }),
  timed('ended', '2026-01-06', '09:00', '10:00', {
    title: 'Team sync',
    repeat: 'weekly',
    until: '2026-02-12',
    skip: ['2026-02-10'],
  }),
  timed('monthly', '2026-01-31', '09:00', '10:00', {
    title: 'Steam room',
    repeat: 'monthly',
    skip: ['2026-03-31'],
  }),
  timed('today', WED, '08:00', '09:00', { title: 'TEAM v team', category: 'home' }),
  timed('code', FRI, '09:00', '10:00', { title: '<i>C++</i> (intro)' }),
]

test('results are dated and ordered, and follow the checkboxes', async ({ page }) => {
  await open(page, events)
  await page.locator('#search').fill(' team ')
  const results = page.locator('#results .result:visible')
  await expect(results.locator('.result-title')).toHaveText([
    'TEAM v team',
    'Steam room',
    'Team sync',
    'Team lunch',
  ])
  await expect(results.locator('.result-date')).toHaveText([
    '4 Mar 2026',
    '31 May 2026',
    '3 Feb 2026',
    '5 Jan 2026',
  ])
  await expect(results.first().locator('mark')).toHaveText(['TEAM', 'team'])
  await page.locator('#show-work').uncheck()
  await expect(results.locator('.result-title')).toHaveText(['TEAM v team'])
})

test('the text is taken literally', async ({ page }) => {
  await open(page, events)
  await page.locator('#search').fill('c++</')
  await expect(page.locator('.result-title:visible')).toHaveText(['<i>C++</i> (intro)'])
  await expect(page.locator('.result-title:visible mark')).toHaveText(['C++</'])
  await page.locator('#search').fill('t.am')
  await expect(page.locator('#results')).toHaveText('No events found')
  await page.keyboard.press('Escape')
  await expect(page.locator('#search')).toHaveValue('')
  await expect(page.locator('#results:visible', { hasText: /\S/ })).toHaveCount(0)
})

test('keys and clicks choose a result', async ({ page }) => {
  await open(page, events, { hash: '#/month/2026-03' })
  const active = page.locator('.result.active .result-title')
  await page.locator('#search').fill('tea')
  await page.keyboard.press('ArrowUp')
  await expect(active).toHaveText(['Team lunch'])
  await page.locator('#search').fill('team')
  await page.keyboard.press('ArrowDown')
  await expect(active).toHaveText(['Steam room'])
  await page.keyboard.press('Enter')
  await expectRange(page, '25 May 2026 to 31 May 2026')
  await expect(page.locator('#search')).toHaveValue('')
  await page.locator('#search').fill('sync')
  await page.locator('.result:visible').click()
  await expectRange(page, '2 Feb 2026 to 8 Feb 2026')
})
