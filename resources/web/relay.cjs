// Stands in for a program that a spec starts, while the driver runs the real one as the code's user.
const { callDriver } = require('./lines.cjs')

const [address, file, ...args] = process.argv.slice(2)
const env = { ...process.env }
process.env.ZXDESK_DRIVER = address
process.exitCode = 1
const { socket, send } = callDriver((message) => {
  for (const name of ['stdout', 'stderr'])
    if (message[name]) process[name].write(Buffer.from(message[name], 'base64'))
  if (message.code === undefined) return
  process.exitCode = message.code
  socket.end()
  process.stdin.destroy()
})
send({ event: 'spawn', file, args, cwd: process.cwd(), env })
process.stdin.on('data', (data) => send({ event: 'input', data: data.toString('base64') }))
process.stdin.on('end', () => send({ event: 'input' }))
