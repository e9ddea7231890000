// Watches the programs that Playwright's processes start: the browser, and whatever a spec asks for.
const childProcess = require('node:child_process')
const path = require('node:path')

module.exports = ({ browser, confined }, send) => {
  const relay = [path.join(__dirname, 'relay.cjs'), process.env.ZXDESK_DRIVER]
  const spawn = childProcess.ChildProcess.prototype.spawn
  childProcess.ChildProcess.prototype.spawn = function (options) {
    const isPlaywrights = options.args.slice(1).some((each) => /node_modules.playwright.lib./.test(each))
    if (options.file === browser) this.on('exit', (code, signal) => code === 0 || send({ event: 'browser_died', how: signal ?? code }))
    else if (confined && !isPlaywrights)
      options = { ...options, file: process.execPath, args: ['node', ...relay, options.file, ...options.args.slice(1)] }
    return spawn.call(this, options)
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
  childProcess.execSync = (command, options) => childProcess.execFileSync(command, [], { ...options, shell: true })
  require('node:module').syncBuiltinESMExports()
}
