"""For each language, the files and commands that run a question's tests on a project.

A harness is given each test's number, setup and call. Names and expected values stay in the app.
"""

import json
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from zxdesk.core.paths import resource
from zxdesk.core.patterns import deferred
from zxdesk.kinds.code.es_modules import convertible
from zxdesk.kinds.code.languages import Language
from zxdesk.kinds.code.sharing import added_names, original_imports, out_of_the_way, renamed
from zxdesk.kinds.code.task import CodeTask

Command = tuple[str, ...]

_GO_PACKAGES = {
    "bytes": "Equal",
    "context": "Background",
    "errors": "New",
    "fmt": "Sprint",
    "io": "EOF",
    "math": "Abs",
    "os": "Args",
    "sort": "Ints",
    "strconv": "Itoa",
    "strings": "Join",
    "sync": "NewCond",
    "time": "Now",
}
_JAVA_TYPE = deferred(r"^public +((?:[\w-]+ +)*?(?:class|record|interface|enum) +(\w+))", re.MULTILINE)
_A_TEST = deferred(r"(?:^|/)(?:(?:__)?tests?(?:__)?[/_.]|Test[A-Z])|(?:Tests?|[._](?:test|spec))\.\w+$")
_JVM = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xss16m", "-Xmx600m")
# Undefined behaviour would otherwise pass or fail by luck.
_TRAPS = ("-fsanitize=undefined", "-fsanitize-undefined-trap-on-error", "-fstack-protector-strong")


@dataclass(frozen=True)
class Harness:
    files: Mapping[str, str]
    build: tuple[Command, ...]
    run: Command
    """Followed by a test's number."""


@cache
def harness_file(path: str) -> str:
    return resource("harnesses", *path.split("/")).read_text(encoding="utf-8")


def harness_for(task: CodeTask, project: Mapping[str, str]) -> Harness:
    if task.language is not Language.PYTHON:
        # Tests that an answer adds may need a framework, and would then keep the project from compiling.
        project = {
            path: text for path, text in project.items() if path in task.files or not _A_TEST.search(path)
        }
    if task.language in (Language.GO, Language.C, Language.CPP):
        task = out_of_the_way(task, project)
    # An answer may have deleted the entry. Then the tests fail for want of what it defined.
    return _HARNESSES[task.language](task, {task.main_path: "", **project, **task.fixtures})


def _tests(task: CodeTask) -> Iterator[tuple[int, str, str]]:
    return ((number, test.setup, test.call.strip()) for number, test in enumerate(task.tests))


def _scripted(task: CodeTask, files: dict[str, str]) -> Harness:
    tests = [{"setup": setup, "call": call} for _number, setup, call in _tests(task)]
    imports = original_imports(task) if task.language is Language.PYTHON else []
    given = {"entry": task.main_path, "imports": imports, "prelude": task.prelude, "tests": tests}
    files["zx_input.json"] = json.dumps(given)
    files["zx_process.py"] = harness_file("zx_process.py")
    files["zx_run.py"] = harness_file(f"named/{task.language}.py")
    return Harness(files, (), ("python3", "zx_run.py"))


def _javascript(task: CodeTask, files: dict[str, str]) -> Harness:
    tests = "".join(
        f"async () => {{\n{setup}\n;return async () => ({call}\n);\n}},\n" for _n, setup, call in _tests(task)
    )
    for path, text in files.items():
        if path.endswith((".js", ".ts")):
            files[path] = convertible(text)
    files[task.main_path] += f"\n;globalThis.zxTests = () => {{\n{task.prelude}\n;return [\n{tests}];\n}};\n"
    files.pop("package.json", None)  # It could declare the CommonJS that is made below to be something else.
    build = []
    for path in [path for path in files if path.endswith((".js", ".ts")) and not path.endswith(".d.ts")]:
        files[f"zx_source/{path}"], made = files.pop(path), f"{path[:-3]}.js"
        build.append(("to-cjs", f"zx_source/{path}", made))
        if path != made:
            files[path] = f"module.exports = require('./{posixpath.basename(made)}');\n"
    files["zx_run.js"] = harness_file("named/javascript.js")
    return Harness(files, tuple(build), ("node", "zx_run.js", f"{task.main_path[:-3]}.js"))


def _go(task: CodeTask, files: dict[str, str]) -> Harness:
    folder = posixpath.dirname(task.main_path)
    for path, text in files.items():
        if path.endswith(".go") and posixpath.dirname(path) == folder:
            in_main, found = re.subn(r"(?m)^package +\w+", "package main", text, count=1)
            in_main = in_main if found else f"package main; {text}"
            files[path] = re.sub(r"(?m)^func +main *\(", "func _(", in_main)
    tests = "".join(
        f"func() func() []any {{\n{setup}\nreturn func() []any {{ return zxValues({call},\n) }}\n}},\n"
        for _number, setup, call in _tests(task)
    )
    used = [
        name
        for name in _GO_PACKAGES
        if re.search(rf"\b{name}\.[A-Z]", task.prelude + tests) and f'"{name}"' not in task.prelude
    ]
    taken = added_names(task, files).intersection(used)
    imports = "".join(f'import {renamed(name, taken)} "{name}"\n' for name in used)
    uses = "".join(f"var _ = {name}.{_GO_PACKAGES[name]}\n" for name in used)
    body = f"{task.prelude}\n{uses}var zxTests = []func() func() []any{{\n{tests}}}\n"
    source = f"package main\n{imports}{renamed(body, taken)}"
    files[posixpath.join(folder, "zx_tests.go")] = source
    files[posixpath.join(folder, "zx_run.go")] = harness_file("named/go.go")
    files.setdefault("go.mod", "module project\n\ngo 1.19\n")
    return Harness(files, (("go", "build", "-o", "zx_program", f"./{folder}"),), ("./zx_program",))


def _rust(task: CodeTask, files: dict[str, str]) -> Harness:
    tests = "".join(
        f"{n} => {{\n{setup}\n;crate::zx_report::report({n}, || crate::zx_report::json(&({call}\n)))\n}}\n"
        for n, setup, call in _tests(task)
    )
    run = f"pub fn zx_run(zx_number: usize) {{ match zx_number {{\n{tests}_ => ()\n}} }}"
    source = re.sub(r"(?m)^((?:pub +)?fn +)main *\(", r"\1zx_demo(", files[task.main_path])
    # The imports that the answer kept come with `super`.
    dropped = "".join(f"pub {each}" for each in original_imports(task) if each not in source)
    scope = f"use super::*;\nmod zx_original {{ {dropped} }}\nuse zx_original::*;"
    module = f"mod zx_tests {{\n{scope}\n{task.prelude}\n{run}\n}}"
    files[task.main_path] = f"{source}\n{module}\n{harness_file('named/rust.rs')}"
    options = ("--edition=2021", "--crate-name=project", "--cap-lints=allow", "-Cstrip=symbols")
    return Harness(files, (("rustc", *options, "-o", "zx_program", task.main_path),), ("./zx_program",))


def _java(task: CodeTask, files: dict[str, str]) -> Harness:
    for path, text in files.items():
        if path.endswith(".java"):
            files[path] = _with_one_public_type(text, posixpath.basename(path).removesuffix(".java"))
    package = re.search(r"(?m)^package +([\w.]+) *;", files[task.main_path])
    imports = "".join(re.findall(r"(?m)^import .*\n?", task.prelude))
    members = re.sub(r"(?m)^import .*\n?", "", task.prelude) + "".join(
        f"\nstatic Object zxTest{n}() throws Throwable {{\n{setup}\nZxReport.inCall = true;\n"
        f"return ({call}\n);\n}}"
        for n, setup, call in _tests(task)
    )
    head = f"{package[0] if package else ''}\nimport java.util.*;\n{imports}"
    files["ZxTests.java"] = f"{head}\nclass ZxTests {{\n{members}\n}}\n{harness_file('named/java.java')}"
    sources = [path for path in files if path.endswith(".java")]
    options = (*(f"-J{each}" for each in _JVM), "-encoding", "UTF-8", "-proc:none", "-nowarn")
    main = f"{package[1]}.ZxReport" if package else "ZxReport"
    run = ("java", *_JVM, "-Dfile.encoding=UTF-8", "-cp", "zx_classes", main)
    return Harness(files, (("javac", *options, "-d", "zx_classes", *sources),), run)


def _with_one_public_type(source: str, name: str) -> str:
    """A demonstration in a second public class would keep the file from compiling."""
    return _JAVA_TYPE.sub(lambda found: found[0] if found[2] == name else found[1], source)


def _c(task: CodeTask, files: dict[str, str]) -> Harness:
    tests = "".join(
        f"case {n}: {{\n{setup}\nZX_REPORT({n}, {call}\n);\nbreak;\n}}\n" for n, setup, call in _tests(task)
    )
    return _compiled(task, files, tests, "c", ("gcc", "-std=gnu17", "-D_FORTIFY_SOURCE=2"))


def _cpp(task: CodeTask, files: dict[str, str]) -> Harness:
    tests = "".join(
        f"case {n}: {{\n{setup}\nzx::report({n}, [&] {{ return zx::json(({call}\n)); }});\nbreak;\n}}\n"
        for n, setup, call in _tests(task)
    )
    return _compiled(task, files, tests, "cpp", ("g++", "-std=gnu++20", "-D_GLIBCXX_ASSERTIONS"))


def _compiled(task: CodeTask, files: dict[str, str], tests: str, suffix: str, compiler: Command) -> Harness:
    main = f"int main(int zx_count, char **zx_words) {{\nswitch (atoi(zx_words[1])) {{\n{tests}}}\n}}\n"
    includes = "\n".join(original_imports(task))
    head = f'#include "{task.main_path}"\n#undef main\n{includes}\n{harness_file(f"named/{suffix}.{suffix}")}'
    files[f"zx_tests.{suffix}"] = f"{head}\n{task.prelude}\n{main}"
    endings = (".c",) if suffix == "c" else (".cpp", ".cc")
    sources = [f"./{path}" for path in files if path.endswith(endings) and path != task.main_path]
    options = ("-O1", "-w", "-I.", "-Iinclude", "-pthread", "-Dmain=zx_demo", *_TRAPS)
    return Harness(files, ((*compiler, *options, "-o", "zx_program", *sources, "-lm"),), ("./zx_program",))


_HARNESSES: dict[Language, Callable[[CodeTask, dict[str, str]], Harness]] = {
    Language.PYTHON: _scripted,
    Language.JAVASCRIPT: _javascript,
    Language.TYPESCRIPT: _javascript,
    Language.GO: _go,
    Language.RUST: _rust,
    Language.JAVA: _java,
    Language.C: _c,
    Language.CPP: _cpp,
    Language.SQL: _scripted,
    Language.BASH: _scripted,
}
