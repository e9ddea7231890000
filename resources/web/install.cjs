// Installs a set of dependencies, once. No code of a model's is ever present here.
const fs = require('node:fs')
const path = require('node:path')
const { start, after } = require('./programs.cjs')

const LONGEST_MS = 30 * 60_000

module.exports = async (order, tell) => {
  const at = (...names) => path.join(order.packages, ...names)
  if (order.confined && !fs.existsSync(at('installed'))) await lock(at())
  if (!fs.existsSync(at('installed'))) {
    tell('installing')
    const failure = await install(order, at)
    if (failure) return { fault: 'install', output: failure }
  }
  const playwright = JSON.parse(fs.readFileSync(at('node_modules/@playwright/test/package.json'), 'utf8'))
  return {
    node: process.versions.node,
    playwright: playwright.version,
    lock: fs.readFileSync(at('installed'), 'utf8'),
  }
}

// Other users of the engine share the volume, and not the app's own lock. This one lasts as long as the container.
const lock = (folder) =>
  new Promise((resolve) => start('flock', [folder, '-c', 'echo held; exec sleep infinity'], {}, resolve))

async function install(order, at) {
  const { manifest, npmrc, authorities, environment, scriptEnvironment } = order.install
  for (const name of fs.readdirSync(at())) fs.rmSync(at(name), { recursive: true, force: true })
  fs.writeFileSync(at('package.json'), JSON.stringify(manifest))
  const own = { npm_config_update_notifier: 'false', npm_config_audit: 'false', npm_config_fund: 'false' }
  const userconfig = path.join(order.temporary, 'npmrc')
  if (order.confined) {
    fs.writeFileSync(userconfig, npmrc)
    Object.assign(own, { npm_config_userconfig: userconfig, npm_config_cache: at('downloads') })
    Object.assign(own, {
      npm_config_nodedir: '/opt/node',
      npm_config_python: '/usr/bin/python3',
      JOBS: 'max',
    })
    // Optimising SQLite takes minutes, and a test's database is tiny. This Node keeps uv.h outside its own headers.
    const flags = '-O0 -w -I/opt/node/include'
    Object.assign(own, { CFLAGS: flags, CXXFLAGS: flags })
    if (authorities) fs.writeFileSync((own.NODE_EXTRA_CA_CERTS = `${userconfig}.pem`), authorities)
  }
  const npm = async (variables, ...args) => {
    const options = { cwd: at(), env: { ...process.env, ...variables, ...own } }
    const running = start(process.execPath, [order.npm, ...args], options)
    const { code } = await Promise.race([running.ended, after(LONGEST_MS, {})])
    return code === 0 ? '' : running.output() || 'npm gave no answer.'
  }
  const fetch = [
    'install',
    '--ignore-scripts',
    '--include=dev',
    '--include=optional',
    '--package-lock',
    '--loglevel=error',
  ]
  let failure = await npm(environment, ...fetch)
  // pnpm, with which many projects were made, only warns about peers that disagree.
  if (failure.includes('ERESOLVE')) failure = await npm(environment, ...fetch, '--legacy-peer-deps')
  // The packages' own scripts run once the registry's token is out of reach.
  fs.rmSync(userconfig, { force: true })
  failure ||= await npm(scriptEnvironment, 'rebuild', '--ignore-scripts=false', '--loglevel=error')
  fs.rmSync(at('downloads'), { recursive: true, force: true })
  if (failure) return failure
  const { packages } = JSON.parse(fs.readFileSync(at('package-lock.json'), 'utf8'))
  // A registry's address may hold a password, and the model's code can read this folder.
  const versions = JSON.stringify(Object.entries(packages).map(([name, { version }]) => [name, version]))
  fs.writeFileSync(at('package-lock.json'), '{"lockfileVersion": 3, "packages": {}}')
  fs.rmSync(at('node_modules/.package-lock.json'), { force: true })
  fs.mkdirSync(at('runs'))
  fs.writeFileSync(
    at('installed.part'),
    require('node:crypto').createHash('sha256').update(versions).digest('hex'),
  )
  fs.renameSync(at('installed.part'), at('installed'))
  return ''
}
