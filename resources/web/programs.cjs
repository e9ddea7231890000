// Starting a program, and keeping the start and the end of what it prints.
const { spawn } = require('node:child_process')

const KEPT = 16_000

function start(file, args, options, onText = () => {}) {
  const child = spawn(file, args, { stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true, ...options })
  let [head, tail] = ['', '']
  const keep = (text) => {
    const room = KEPT - head.length
    head += text.slice(0, room)
    tail = (tail + text.slice(room)).slice(-KEPT)
    onText(text)
  }
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', keep)
  const ended = new Promise((resolve) => {
    child.on('error', (error) => (keep(String(error)), resolve({ code: 127, signal: null })))
    child.on('close', (code, signal) => resolve({ code, signal }))
    // Something that it left running may hold its output open.
    child.on('exit', (code, signal) => setTimeout(resolve, 1000, { code, signal }))
  })
  return { child, ended, output: () => head + (tail.length === KEPT ? '\n…\n' : '') + tail }
}

const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value))

module.exports = { start, after }
