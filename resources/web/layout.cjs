// Lays a project out twice. Playwright reads the copy under tests/, which the code can neither read nor change.
// Servers and build scripts get the copy under code/, which has no specs. Neither has the reference.
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const CODE = { uid: 61000, gid: 61000 }
const TESTER = { uid: 61001, gid: 61001 }
// The real one takes a second, and would ask a registry for a name that isn't installed.
const NPX =
  '#!/bin/sh\nwhile [ "${1#-}" != "$1" ]; do shift; done\nPATH=$PWD/node_modules/.bin:$PATH exec "$@"\n'
const NPX_CMD =
  '@if "%~1"=="-y" (for /f "tokens=1,*" %%a in ("%*") do @%%b) else if "%~1"=="--yes" (for /f "tokens=1,*" %%a in ("%*") do @%%b) else %*\r\n'

function write(folder, files, mode) {
  fs.mkdirSync(folder, { recursive: true })
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name)
    fs.mkdirSync(path.dirname(file), { recursive: true })
    fs.writeFileSync(file, Array.isArray(content) ? Buffer.from(content[0], 'base64') : content, { mode })
  }
}

function link(target, file) {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.symlinkSync(target, file, 'junction')
}

function give(folder, { uid, gid }) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) give(path.join(folder, entry.name), { uid, gid })
    else fs.lchownSync(path.join(folder, entry.name), uid, gid)
  }
  fs.lchownSync(folder, uid, gid)
}

function layCopy(root, order, harness) {
  const project = path.join(root, 'projects', order.name)
  write(project, harness, 0o777)
  for (const { name, folder, files } of order.libraries) {
    write(path.join(root, 'libraries', folder), files)
    link(path.join(root, 'libraries', folder), path.join(root, 'node_modules', name))
  }
  return project
}

module.exports = (order) => {
  const at = (...names) => path.join(order.folder, ...names)
  const home = (name) => path.join(order.temporary, name)
  const isConfig = order.config.endsWith.bind(order.config)
  const isModule =
    isConfig('.mjs') || isConfig('.mts') || (order.isModule && !isConfig('.cjs') && !isConfig('.cts'))
  const [own, wrap] = [`./${order.config}`, path.join(__dirname, 'config.cjs')].map((each) =>
    JSON.stringify(each),
  )
  const config = `zxdesk.config.${isModule ? 'mjs' : 'cjs'}`
  const wrapper = isModule
    ? `import own from ${own}\nimport { createRequire } from 'node:module'\nexport default createRequire(import.meta.url)(${wrap})(own)`
    : `module.exports = require(${wrap})(require(${own}))`

  const tests = layCopy(at('tests'), order, { ...order.harness, [config]: wrapper })
  write(at('tools'), { npx: NPX, 'npx.cmd': NPX_CMD }, 0o755)
  // Some specs write into the code's folder, and its programs into what the specs wrote.
  if (order.confined) process.umask(0)
  const shared = Object.entries(order.harness).filter(([name]) => !name.startsWith('test/'))
  const project = layCopy(at('code'), order, Object.fromEntries(shared))
  const source = path.join(project, 'src')
  write(source, order.code, 0o777)
  // Vite and others keep their caches in the nearest one, and the real one is read-only.
  write(path.join(project, 'node_modules'), {})
  link(source, path.join(tests, 'src'))
  const homes = { tester: home('tester'), code: order.confined ? '/tmp' : home('code') }
  write(homes.code, {})
  write(homes.tester, {})
  write(path.join(homes.tester, 'compiled'), order.compiled)
  if (order.confined) {
    give(at('code'), CODE)
    give(homes.tester, TESTER)
    for (const folder of [at('tests'), order.temporary]) {
      fs.chownSync(folder, 0, TESTER.gid)
      fs.chmodSync(folder, 0o750)
    }
  }

  const programs = [
    at('tools'),
    path.join(order.packages, 'node_modules', '.bin'),
    path.dirname(process.execPath),
  ]
  const as = (user, folder, cwd, more) => ({
    ...(order.confined && user),
    cwd,
    env: {
      ...process.env,
      ...order.environment,
      PATH: [...programs, process.env.PATH].join(path.delimiter),
      ...Object.fromEntries(['TMPDIR', 'TMP', 'TEMP'].map((name) => [name, folder])),
      EVAL_PROJECT_ROOT: source,
      EVAL_PROJECT_PORT: String(order.port),
      ...more,
    },
  })
  const loopback = `--require ${JSON.stringify(path.join(__dirname, 'loopback.cjs'))}`
  return {
    // Longest first, to be taken out of errors.
    folders: [
      source,
      project,
      tests,
      at('code'),
      at('tests'),
      order.folder,
      order.packages,
      ...(order.confined ? [] : [order.temporary, os.homedir()]),
    ],
    config,
    home: homes.tester,
    // On a Mac, a browser without the real home asks for a keychain.
    asTester: as(TESTER, homes.tester, tests, order.confined && { HOME: homes.tester }),
    asCode: as(CODE, homes.code, project, {
      HOME: homes.code,
      ...(!order.confined && { USERPROFILE: homes.code, NODE_OPTIONS: loopback }),
    }),
    // A config or a spec names its own copy of the project, and means the code's.
    forCode: (text) => String(text).replaceAll(at('tests'), at('code')),
  }
}
