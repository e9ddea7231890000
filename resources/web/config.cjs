// Turns a project's Playwright config into the one that runs. Each of Playwright's processes loads it.
const path = require('node:path')
const { callDriver } = require('./lines.cjs')

const settings = JSON.parse(process.env.ZXDESK_SETTINGS)
const isWorker = process.env.TEST_WORKER_INDEX !== undefined

// Playwright asks for the mode before each test, so the earlier tasks' tests don't pay for a picture.
const screenshot = {
  get mode() {
    const otherwise = settings.pictureFailures ? 'only-on-failure' : 'off'
    try {
      const { file } = require(require.resolve('@playwright/test', { paths: ['.'] })).test.info()
      return settings.pictured.includes(`test/${path.basename(file)}`) ? 'on' : otherwise
    } catch {
      return otherwise
    }
  },
}

function adapted(level, inherited = {}) {
  const use = { ...inherited, ...level.use }
  const launchOptions = {
    ...use.launchOptions,
    executablePath: settings.browser,
    headless: true,
    channel: undefined,
  }
  // See online.c in the runtime's recipe.
  if (settings.confined)
    launchOptions.env = { ...(launchOptions.env ?? process.env), LD_PRELOAD: '/opt/online.so' }
  Object.assign(use, {
    launchOptions,
    screenshot,
    headless: true,
    channel: undefined,
    trace: 'off',
    video: 'off',
  })
  if (!settings.javaScript) use.javaScriptEnabled = false
  const limits = settings.timeoutMs && {
    timeout: settings.timeoutMs,
    expect: { ...level.expect, timeout: settings.timeoutMs / 4 },
  }
  return {
    ...level,
    ...limits,
    use,
    retries: 0,
    repeatEach: 1,
    outputDir: path.join(settings.home, 'output'),
  }
}

module.exports = async (loaded) => {
  const { webServer, ...own } = await (loaded.default ?? loaded)
  const servers = [webServer ?? []].flat()
  let ready
  const served = new Promise((resolve) => (ready = resolve))
  const { socket, send } = callDriver(ready)
  require('./children.cjs')(settings, send)
  send({ event: 'serve', servers })
  // The server starts while the specs are read and the workers start.
  if (isWorker || own.globalSetup) await served
  socket.unref()

  const config = adapted(own)
  if (!Array.isArray(webServer) && webServer?.port)
    config.use.baseURL ??= `http://localhost:${webServer.port}`
  const inChromium = ({ use }) => (use?.browserName ?? use?.defaultBrowserType ?? 'chromium') === 'chromium'
  return {
    ...config,
    ...(own.projects && {
      projects: own.projects.filter(inChromium).map((each) => adapted(each, config.use)),
    }),
    workers: own.workers === 1 ? 1 : Number(process.env.MAX_TEST_WORKERS),
    reporter: [[path.join(__dirname, 'reporter.cjs')]],
    maxFailures: settings.mostFailures ?? 0,
    // With `test.only`, the other tests would silently not count.
    forbidOnly: true,
    // Otherwise a missing snapshot would be taken from the code under test.
    updateSnapshots: 'none',
    captureGitInfo: { commit: false, diff: false },
    build: {
      ...own.build,
      external: [...(own.build?.external ?? []), `${__dirname.replaceAll('\\', '/')}/*`],
    },
  }
}
