// Serves a folder to this computer alone: node scripts/serve.js FOLDER PORT
const fs = require('node:fs/promises')
const http = require('node:http')
const path = require('node:path')

const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
}
const root = path.resolve(process.argv[2])

async function answer(request, response) {
  const name = decodeURIComponent(new URL(request.url, 'http://127.0.0.1').pathname)
  const file = path.join(root, name.endsWith('/') ? `${name}index.html` : name)
  if (!file.startsWith(root + path.sep)) throw new Error('outside the folder')
  const content = await fs.readFile(file)
  response.writeHead(200, { 'Content-Type': TYPES[path.extname(file)] ?? 'application/octet-stream' })
  response.end(content)
}

http
  .createServer((request, response) => {
    // Playwright waits for "/" to answer. A page that is missing should fail a test, not the server's start.
    answer(request, response).catch(() => response.writeHead(request.url === '/' ? 200 : 404).end())
  })
  .listen(Number(process.argv[3]), '127.0.0.1')
