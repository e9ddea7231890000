// One run of specs on some code: the scripts, then the server and Playwright side by side.
const fs = require('node:fs')
const net = require('node:net')
const os = require('node:os')
const path = require('node:path')
const { spawn } = require('node:child_process')
const lay = require('./layout.cjs')
const serve = require('./server.cjs')
const { converse } = require('./lines.cjs')
const { start, after } = require('./programs.cjs')

const SCRIPT_MS = 600_000
const QUIET_MS = 120_000
const MOST_WORKERS = 4
const CROWDED = 3

module.exports = async (order, tell) => {
  if (!fs.existsSync(path.join(order.packages, 'installed'))) return { fault: 'packages' }
  const layout = lay(order)
  tell('laid', { folders: layout.folders })
  for (const [stage, command] of order.scripts) {
    tell('stage', { stage })
    const running = start(command, [], { ...layout.asCode, shell: true })
    const { code } = await Promise.race([running.ended, after(SCRIPT_MS, {})])
    const output =
      running.output() + (code === undefined ? `\nIt was stopped after ${SCRIPT_MS / 1000} s.` : '')
    if (code !== 0) return { stage, output, doubtful: !(code > 0 && code < 128) }
    tell('built', { output })
  }
  return order.specs.length ? new Promise((end, fail) => test(order, layout, tell, end).catch(fail)) : {}
}

async function test(order, layout, tell, end) {
  let servers, watchdog
  let quietMs = QUIET_MS
  // A test's own time limit can't end a loop in the process that keeps it.
  const watch = () => {
    clearTimeout(watchdog)
    const output = `No test ended in ${quietMs / 1000} s. The code may be in an endless loop.`
    watchdog = setTimeout(end, quietMs, { stage: 'specs', output, doubtful: true })
  }
  const startServers = async (wanted) => {
    clearTimeout(watchdog)
    for (const server of order.listOnly ? [] : wanted) {
      const failure = await serve(server, layout)
      if (failure) return new Promise(() => end(failure))
    }
    watch()
  }
  const calls = []
  const hub = net.createServer((socket) => {
    let child
    calls.push(new Promise((resolve) => socket.on('close', resolve)))
    socket.on('close', () => child?.kill('SIGKILL'))
    const send = converse(socket, ({ event, ...fields }) => {
      if (event === 'serve')
        (servers ??= startServers(fields.servers)).then(
          () => send({}),
          (error) => end({ stage: 'specs', output: String(error) }),
        )
      else if (event === 'spawn') child = spawnAsCode(fields, layout, send)
      else if (event === 'input')
        fields.data ? child.stdin.write(Buffer.from(fields.data, 'base64')) : child.stdin.end()
      else if (['listed', 'test', 'error', 'browser_died', 'finished'].includes(event)) {
        if (event === 'listed') quietMs += 2 * fields.timeout
        if (event === 'test') watch()
        tell(event, fields)
      }
    })
  })
  const address =
    process.platform === 'win32'
      ? `\\\\.\\pipe\\${path.basename(order.temporary)}`
      : path.join(order.temporary, 'driver')
  await new Promise((resolve, reject) => hub.on('error', reject).listen(address, resolve))

  // On a crowded machine, tests that run side by side only push each other past their time limits.
  const crowded = os.loadavg()[0] > CROWDED * os.availableParallelism()
  const workers = String(order.workers ?? (crowded ? 1 : Math.min(MOST_WORKERS, os.availableParallelism())))
  const { confined, browser, javaScript, timeoutMs, pictured, pictureFailures, mostFailures } = order
  const settings = {
    confined,
    browser,
    javaScript,
    timeoutMs,
    pictured,
    pictureFailures,
    mostFailures,
    home: layout.home,
  }
  const compiled = path.join(layout.home, 'compiled')
  const env = {
    ...layout.asTester.env,
    MAX_TEST_WORKERS: workers,
    ZXDESK_DRIVER: address,
    ZXDESK_SETTINGS: JSON.stringify(settings),
  }
  Object.assign(env, {
    PWTEST_CACHE_DIR: compiled,
    PLAYWRIGHT_NO_COPY_PROMPT: '1',
    PLAYWRIGHT_SKIP_VALIDATE_HOST_REQUIREMENTS: '1',
  })
  const cli = path.join(order.packages, 'node_modules', '@playwright', 'test', 'cli.js')
  const filters = order.specs.map((spec) => `${spec.replaceAll('.', '\\.')}$`)
  const args = [cli, 'test', '--config', layout.config, ...(order.listOnly ? ['--list'] : []), ...filters]
  tell('stage', { stage: 'specs' })
  const running = start(process.execPath, args, { ...layout.asTester, env })
  watch()
  const { code, signal } = await running.ended
  await Promise.race([Promise.all(calls), after(2000)])
  end({
    code,
    signal,
    output: running.output(),
    compiled: order.listOnly && confined ? filesIn(compiled) : {},
  })
}

// What a spec starts, such as a build, runs the code, and so gets no more rights than a server.
function spawnAsCode({ file, args, cwd, env }, layout, send) {
  const { HOME, TMPDIR, TMP, TEMP } = layout.asCode.env
  const child = spawn(layout.forCode(file), args.map(layout.forCode), {
    ...layout.asCode,
    cwd: layout.forCode(cwd),
    env: { ...env, HOME, TMPDIR, TMP, TEMP },
  })
  child.stdin?.on('error', () => {})
  for (const name of ['stdout', 'stderr'])
    child[name]?.on('data', (data) => send({ [name]: data.toString('base64') }))
  child.on('error', (error) => send({ stderr: Buffer.from(String(error)).toString('base64'), code: 127 }))
  child.on('close', (code) => send({ code: code ?? 137 }))
  return child
}

function filesIn(folder) {
  const entries = fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
  const files = entries.map((entry) => path.join(entry.parentPath, entry.name))
  return Object.fromEntries(files.map((file) => [path.relative(folder, file), fs.readFileSync(file, 'utf8')]))
}
