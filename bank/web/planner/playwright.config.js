const { defineConfig, devices } = require('@playwright/test')

// An evaluation names the folder that holds the model's code, and a free port.
const root = process.env.EVAL_PROJECT_ROOT || 'src'
const port = process.env.EVAL_PROJECT_PORT || 3212
const patience = process.env.IS_EVAL_PRODUCTION ? 10_000 : 3_000

module.exports = defineConfig({
  testDir: './test',
  timeout: 6 * patience,
  expect: { timeout: patience },
  fullyParallel: true,
  workers: Number(process.env.MAX_TEST_WORKERS) || undefined,
  reporter: 'line',
  use: { baseURL: `http://127.0.0.1:${port}`, actionTimeout: patience },
  webServer: {
    command: `node scripts/serve.js "${root}" ${port}`,
    url: `http://127.0.0.1:${port}`,
  },
  projects: [
    {
      name: 'chromium',
      use: {
        ...devices['Desktop Chrome'],
        // Tall enough to drag across a whole day, and in a zone that is behind UTC and changes its clocks.
        viewport: { width: 1280, height: 1400 },
        timezoneId: 'America/New_York',
        locale: 'en-US',
      },
    },
  ],
})
