// Tells the driver of each test.
const fs = require('node:fs')
const path = require('node:path')
const { callDriver } = require('./lines.cjs')

const LONGEST_ERROR = 20_000
const LARGEST_PICTURE = 2 ** 21

const worded = (error) =>
  [error.message ?? error.value, error.snippet].filter(Boolean).join('\n\n').slice(0, LONGEST_ERROR)

function assertionsIn(steps) {
  const own = steps.filter((step) => step.category !== 'hook' && step.category !== 'fixture')
  return own.flatMap((step) => [...(step.category === 'expect' ? [step] : []), ...assertionsIn(step.steps)])
}

function pictureOf(result) {
  const file = result.attachments.find((each) => each.name === 'screenshot' && each.path)?.path
  return file && fs.existsSync(file) && fs.statSync(file).size <= LARGEST_PICTURE
    ? fs.readFileSync(file, 'base64')
    : ''
}

function statusOf(test, result) {
  if (result.status === 'interrupted') return 'not_run'
  if (result.status === 'skipped') return test.expectedStatus === 'skipped' ? 'skipped' : 'not_run'
  if (result.status === 'timedOut') return 'timed_out'
  return result.status === test.expectedStatus ? 'passed' : 'failed'
}

module.exports = class {
  driver = callDriver()
  names = new Map()

  printsToStdio() {
    return true
  }

  onBegin(config, suite) {
    const taken = new Set()
    let timeout = 0
    for (const test of suite.allTests()) {
      let file = test.parent
      while (file.type !== 'file') file = file.parent
      const spec = path.relative(path.dirname(config.configFile), file.location.file).replaceAll('\\', '/')
      const [, project, , ...titles] = test.titlePath()
      const written = [...(config.projects.length > 1 ? [project] : []), ...titles]
        .filter(Boolean)
        .join(' › ')
      let title = written
      for (let count = 2; taken.has(`${spec} ${title}`); count++) title = `${written} (${count})`
      taken.add(`${spec} ${title}`)
      this.names.set(test, { spec, title, line: test.location.line })
      timeout = Math.max(timeout, test.timeout)
    }
    this.driver.send({ event: 'listed', tests: [...this.names.values()], timeout })
  }

  onTestEnd(test, result) {
    const assertions = assertionsIn(result.steps)
    const lines = assertions
      .filter((step) => step.location?.file === test.location.file)
      .map((step) => step.location.line)
    this.driver.send({
      event: 'test',
      ...this.names.get(test),
      status: statusOf(test, result),
      error: result.errors.map(worded).join('\n\n'),
      assertions: assertions.length,
      assertion_lines: [...new Set(lines)].sort((a, b) => a - b),
      seconds: Math.max(0, result.duration) / 1000,
      screenshot: pictureOf(result),
    })
  }

  onError(error) {
    if (!/^\W*(\d+m)?Testing stopped early/.test(error.message ?? ''))
      this.driver.send({ event: 'error', text: worded(error) })
  }

  onEnd({ status }) {
    this.driver.send({ event: 'finished', status })
    return new Promise((resolve) => this.driver.socket.end(resolve))
  }
}
