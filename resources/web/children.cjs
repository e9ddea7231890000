// Watches the programs that Playwright's processes start: the browser, and whatever a spec asks for.
const childProcess = require('node:child_process')
const path = require('node:path')

// Playwright always asks it to close before killing it, so any other end is not Playwright's doing.
function watchBrowser(child, send) {
  const commands = child.stdio?.[3]
  if (!commands) return
  const write = commands.write
  let asked = false
  commands.write = (message, ...rest) => {
    asked ||= String(message).includes('"method":"Browser.close"')
    return write.call(commands, message, ...rest)
  }
  // A browser that was killed closes its pipe before its exit is heard of, and Playwright may answer that.
  let askedInTime
  child.stdio[4].prependListener('close', () => (askedInTime ??= asked))
  child.on(
    'exit',
    (code, signal) =>
      (askedInTime ?? asked) || send({ event: 'browser_died', how: signal ?? `code ${code}` }),
  )
}

module.exports = ({ browser, confined }, send) => {
  const relay = [path.join(__dirname, 'relay.cjs'), process.env.ZXDESK_DRIVER]
  const spawn = childProcess.ChildProcess.prototype.spawn
  childProcess.ChildProcess.prototype.spawn = function (options) {
    const isPlaywrights = options.args.slice(1).some((each) => /node_modules.playwright.lib./.test(each))
    const isBrowser = options.file === browser
    if (confined && !isBrowser && !isPlaywrights) {
      const args = ['node', ...relay, options.file, ...options.args.slice(1)]
      options = { ...options, file: process.execPath, args }
    }
    const outcome = spawn.call(this, options)
    if (isBrowser) watchBrowser(this, send)
    return outcome
  }
  if (!confined) return
  for (const name of ['spawnSync', 'execFileSync']) {
    const real = childProcess[name]
    childProcess[name] = (file, ...rest) => {
      const [args, options = {}] = Array.isArray(rest[0]) ? rest : [[], rest[0] ?? rest[1]]
      const command = options.shell ? ['/bin/sh', '-c', [file, ...args].join(' ')] : [file, ...args]
      return real(process.execPath, [...relay, ...command], { ...options, shell: false })
    }
  }
  childProcess.execSync = (command, options) =>
    childProcess.execFileSync(command, [], { ...options, shell: true })
  require('node:module').syncBuiltinESMExports()
}
