// Does one order from the app, in a container or on the host, and tells it what happens as lines of JSON.
// It runs no code of the project's. In a container it is the only process that can write to the app.
const fs = require('node:fs')
const os = require('node:os')

const tell = (event, fields = {}) => process.stdout.write(JSON.stringify({ event, ...fields }) + '\n')

// Whether the container has met its limit on memory or on processes, under either version of cgroups.
function exhausted() {
  const files = ['memory.events', 'memory/memory.oom_control', 'pids.events', 'pids/pids.events']
  return files.some((name) => {
    const file = `/sys/fs/cgroup/${name}`
    const counted = name.includes('pids') ? /^max [1-9]/m : /^oom_kill [1-9]/m
    return fs.existsSync(file) && counted.test(fs.readFileSync(file, 'utf8'))
  })
}

module.exports = async (order) => {
  setInterval(() => tell('alive'), 5000)
  const load = () => os.loadavg()[0] / os.availableParallelism()
  const loadBefore = load()
  const work = require(order.install ? './install.cjs' : './trial.cjs')
  const ending = await work(order, tell).catch((error) => ({ fault: 'driver', output: String(error.stack) }))
  tell('done', { ...ending, load: Math.max(loadBefore, load()), exhausted: order.confined && exhausted() })
}
