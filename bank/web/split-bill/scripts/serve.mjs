// Builds a folder and serves it to this computer alone: node scripts/serve.mjs FOLDER PORT
// A page loads one bundle much sooner than it would load the modules of Vite's development server.
import http from 'node:http'
import path from 'node:path'
import { bundle } from './bundle.mjs'

const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
}
const files = await bundle(process.argv[2])

http
  .createServer((request, response) => {
    const name = request.url.split('?')[0].replace(/\/$/, '/index.html')
    if (!files.has(name)) return response.writeHead(404).end()
    response.writeHead(200, { 'Content-Type': TYPES[path.extname(name)] ?? 'application/octet-stream' })
    response.end(files.get(name))
  })
  .listen(Number(process.argv[3]), '127.0.0.1')
