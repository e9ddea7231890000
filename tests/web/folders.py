"""A small project, and a checkout around it."""

import json

PACKAGE = {"scripts": {"build": ""}, "devDependencies": {"@playwright/test": "^1.56.1"}}
CONFIG = """
const [root, port] = [process.env.EVAL_PROJECT_ROOT, process.env.EVAL_PROJECT_PORT]
module.exports = {
  testDir: './test',
  timeout: 120_000,
  workers: 1,
  use: { baseURL: `http://127.0.0.1:${port}` },
  webServer: { command: 'npx node server.js', cwd: root, url: `http://127.0.0.1:${port}` },
}
"""
SERVER = """
require('http').createServer((request, response) => {
  response.setHeader('content-type', 'text/html')
  response.end('<h1>Hello</h1><script>document.title = "scripted"</script>')
}).listen(process.env.EVAL_PROJECT_PORT)
"""


def spec(body):
    return f"const {{ test, expect }} = require('@playwright/test')\n{body}"


def task(name, **fields):
    return json.dumps(
        {"id": name, "date": "2025-5-21", "level": "easy", "description": f"Do {name}."} | fields
    )


def write(folder, files):
    for path, content in files.items():
        if content is not None:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def project_folder(folder, changes=None):
    """A file that `changes` gives as None is left out."""
    files = {
        "package.json": json.dumps(PACKAGE),
        "playwright.config.js": CONFIG,
        "tasks.jsonl": task("task-1"),
        "test/task-1.spec.js": spec("test('one', () => expect(1).toBe(1))"),
        "src-init/server.js": "",
        "src/server.js": SERVER,
    }
    return write(folder, files | (changes or {}))
