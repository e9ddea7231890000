// Starts what a config's `webServer` names, as the code's user, and waits until it answers.
const net = require('node:net')
const path = require('node:path')
const { start, after } = require('./programs.cjs')

const USUAL_WAIT_MS = 60_000

const isOpen = (port, host) =>
  new Promise((resolve) => {
    const socket = net.connect({ port, host }, () => (socket.destroy(), resolve(true)))
    socket.on('error', () => resolve(false))
  })

const isTaken = async (port) =>
  (await Promise.all([isOpen(port, '127.0.0.1'), isOpen(port, '::1')])).includes(true)

const statusOf = (url) =>
  new Promise((resolve) => {
    const options = { rejectUnauthorized: false, agent: false, headers: { accept: '*/*' } }
    const request = require(`node:${url.protocol.slice(0, -1)}`).get(url, options, (response) => {
      response.on('error', () => {}).resume()
      resolve(response.statusCode)
    })
    request.on('error', () => resolve(0))
  })

// Gives nothing once it is ready, or else how the trial ends.
module.exports = async (server, layout) => {
  const url = server.url && new URL(server.url)
  const port = Number(server.port || (url && (url.port || (url.protocol === 'https:' ? 443 : 80))))
  // Whatever is there would be tested in the code's place.
  if (port && (await isTaken(port))) return { fault: 'port', output: String(port) }
  const variables = Object.entries(server.env ?? {}).map(([name, value]) => [name, layout.forCode(value)])
  const running = start(layout.forCode(server.command), [], {
    ...layout.asCode,
    shell: true,
    cwd: path.resolve(layout.asCode.cwd, layout.forCode(server.cwd ?? '.')),
    env: { ...layout.asCode.env, BROWSER: 'none', ...Object.fromEntries(variables) },
  })
  let [waiting, status, errors] = [true, 0, 0]
  const answers = async () => {
    if (!url) return !port || isTaken(port)
    status = await statusOf(url)
    if (status === 404 && url.pathname === '/') status = await statusOf(new URL('/index.html', url))
    // Playwright would wait out the time limit on a page that fails. The tests say more about it, and sooner.
    return (status >= 200 && status < 404) || (status >= 404 && ++errors > 10)
  }
  const ready = async () => {
    while (waiting && !(await answers())) await after(status ? 500 : 25)
  }
  const wait = Math.max(server.timeout || 0, USUAL_WAIT_MS)
  const failed = (note) => ({ stage: 'server', output: `${running.output()}\n${note}`, doubtful: true })
  const ending = await Promise.race([
    ready(),
    running.ended.then(({ code, signal }) => failed(`It ended with ${signal ?? `code ${code}`}.`)),
    after(wait).then(() => failed(`It gave no answer in ${wait / 1000} s.`)),
  ])
  waiting = false
  return ending
}
