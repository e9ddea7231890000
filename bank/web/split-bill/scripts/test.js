// `npm test -- 2` runs init.spec and the specs of tasks 1 and 2. `npm test` runs them all.
const { spawnSync } = require('node:child_process')

const words = process.argv.slice(2).filter((word) => word !== '-a' && word !== '--all')
const specs = []
if (/^\d+$/.test(words[0] ?? '')) {
  const last = Number(words.shift())
  specs.push('test/init.spec', ...Array.from({ length: last }, (_, index) => `test/task-${index + 1}.spec`))
}
const playwright = require.resolve('@playwright/test/cli')
const { status } = spawnSync(process.execPath, [playwright, 'test', ...specs, ...words], { stdio: 'inherit' })
process.exit(status ?? 1)
