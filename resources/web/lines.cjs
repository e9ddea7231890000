// Messages as lines of JSON, between the driver and the processes of Playwright.
const net = require('node:net')
const readline = require('node:readline')

function converse(socket, onMessage) {
  socket.on('error', () => {})
  const lines = readline.createInterface({ input: socket }).on('error', () => {})
  lines.on('line', (line) => {
    try {
      onMessage(JSON.parse(line))
    } catch {
      socket.destroy()
    }
  })
  return (message) => socket.write(JSON.stringify(message) + '\n')
}

function callDriver(onMessage = () => {}) {
  const socket = net.connect(process.env.ZXDESK_DRIVER)
  return { socket, send: converse(socket, onMessage) }
}

module.exports = { converse, callDriver }
