"""Node as the embedded sandbox plays it."""

import pytest

from tests.sandbox.embedded.jobs import node, printed, run
from zxdesk.core.errors import EnvironmentFault
from zxdesk.sandbox.job import Ending


@pytest.mark.parametrize(
    ("source", "code", "stdout"),
    [
        ("Promise.resolve().then(() => console.log(2)); process.nextTick(console.log, 1)", 0, "1\n2\n"),
        ("process.on('exit', (code) => { console.log(code); process.exitCode = 9 }); throw null", 9, "1\n"),
        ("try { process.exit(3) } finally { console.log('never') }", 3, ""),
        (
            "process.on('uncaughtException', console.log); setTimeout(() => { throw 5 })",
            0,
            "5 uncaughtException\n",
        ),
        ("process.nextTick(() => { throw 5 })", 1, ""),
        ("new Promise(() => {}); setTimeout(console.log, 1e5).unref()", 0, ""),
        ("(function deeper() { deeper() })()", 1, ""),
        ("const f = (n) => n && f(n - 1) + 1; console.log(f(9000))", 0, "9000\n"),
        ("process.kill(process.pid, 'SIGKILL')", 137, ""),
        ("console.log({ a: 'b' }, new Map([[1, 2n]]))", 0, "{ a: 'b' } Map(1) { 1 => 2n }\n"),
        (
            "require('readline').createInterface({ input: process.stdin }).on('line', console.log)",
            0,
            "a\nb\n",
        ),
        ("import('node:fs').then((fs) => console.log(fs.readFileSync('/dev/stdin').length))", 0, "3\n"),
        ("console.log(require('crypto').createHash('md5').digest('hex').slice(0, 8))", 0, "d41d8cd9\n"),
        (
            "const { exec } = require('child_process'); console.log(require('path').resolve('a'))",
            0,
            "/work/a\n",
        ),
    ],
)
def test_it_behaves_as_node_does(embedded, source, code, stdout):
    step = node(embedded, source, stdin=b"a\nb")
    assert (step.exit_code, step.stdout.decode()) == (code, stdout)


def test_an_error_names_its_place_in_the_program_and_nothing_of_the_host(embedded):
    step = node(embedded, "const a = 1;\nrequire('assert').ok(!a, 'wrong')")
    assert b"/work/main.js:2" in step.stderr
    assert b"file:" not in step.stderr


def test_require_finds_files_folders_and_json_and_survives_a_cycle(embedded):
    files = {
        "main.js": "exports.one = 1; console.log(require('./lib'), require('dep'), require.main === module)",
        "lib/index.js": "#!/bin/node\nmodule.exports = [require('../main').one, require('./data')]",
        "lib/data.json": '"two"',
        "node_modules/dep/package.json": '{"main": "src/dep"}',
        "node_modules/dep/src/dep.js": "module.exports = __dirname",
    }
    step = run(embedded, files, "node main.js").steps[0]
    assert printed(step) == ["[ 1, 'two' ] /work/node_modules/dep/src true"]


def test_changes_to_files_pass_between_the_languages(embedded):
    files = {
        "one.js": """
            const fs = require("fs");
            fs.mkdirSync("a/b", { recursive: true });
            fs.writeFileSync("a/b/c", "0123456789");
            fs.writeSync(fs.openSync("a/b/c", "r+"), "xy", 2);
            fs.renameSync("a", "z");
            fs.symlinkSync("z/b/c", "link");
            fs.createReadStream("link", { end: 4 }).pipe(fs.createWriteStream("/tmp/copy"));
            fs.promises.unlink("gone");
        """,
        "two.py": """
            import os, shutil
            os.truncate("link", 3)
            os.chmod("link", 0o600)
            shutil.move("/tmp/copy", "z/old")
            open("z/new", "w").write(open("z/old").read() + "!")
            os.replace("z/new", "z/old")
            with open("z/unlinked", "w") as file:
                os.remove("z/unlinked")
                file.write("lost")
        """,
        "gone": "",
    }
    result = run(embedded, files, "node one.js", "python3 two.py", collect=("z", "link", "gone"))
    assert [printed(step) for step in result.steps] == [[], []]
    assert {path: (entry.type, entry.content, entry.mode) for path, entry in result.files.items()} == {
        "link": ("link", b"z/b/c", 0o777),
        "z": ("folder", b"", 0o755),
        "z/b": ("folder", b"", 0o755),
        "z/b/c": ("file", b"01x", 0o600),
        "z/old": ("file", b"01xy4!", 0o644),
    }


@pytest.mark.parametrize(
    ("source", "needs"),
    [
        ("require('child_process').execSync('true')", "other processes"),
        ("new (require('worker_threads').Worker)('', { eval: true })", "threads"),
        ("require('http').createServer().listen(0, '127.0.0.1')", "local sockets"),
        ("require('fs').watch('.')", "fs.watch"),
        ("require('node:test')", "node:test"),
    ],
)
def test_what_only_a_real_node_has_is_a_fault_of_the_environment(embedded, source, needs):
    with pytest.raises(EnvironmentFault, match=needs):
        node(embedded, source)


def test_buffers_count_as_memory_though_they_lie_outside_the_heap(embedded):
    step = node(embedded, "const kept = []; while (kept.length < 200) kept.push(Buffer.alloc(1e7, 1))")
    assert step.ending is Ending.OUT_OF_MEMORY
