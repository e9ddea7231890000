import os

import pytest

from tests.support.jobs import bash, output_of
from zxdesk.core.paths import resource
from zxdesk.sandbox.docker import recipes
from zxdesk.sandbox.job import Runtime

PROGRAMS = {
    Runtime.PYTHON: """python3 -c 'from sqlite3 import *; print(*next(connect("").execute("select 42")))'""",
    Runtime.NODE: "node -p '6 * 7'",
    Runtime.GO: """
        echo 'package main; import ("fmt"; "net/http")
          func main() { fmt.Println(http.StatusOK-158) }' >a.go
        test -z "$(go list -f '{{if .Stale}}stale{{end}}' net/http)" && go run a.go
    """,
    Runtime.RUST: """echo 'fn main() { let n = 42; println!("{n}") }' >a.rs && rustc a.rs && ./a""",
    Runtime.JAVA: """
        echo 'class A {
          public static void main(String[] a) { System.out.println(41 + "字".length()); } }' >A.java
        javac A.java && java A
    """,
    Runtime.C: """
        echo 'int main() { return (new int[1])[1]; }' >a.cpp && g++ -no-pie -fsanitize=address,undefined a.cpp
        ./a.out 2>&1 | grep -q heap-buffer-overflow && echo 42
    """,
    Runtime.SHELL: """
        hash awk bc diff file find gawk git gzip jq patch ps rsync sed sqlite3 tar unzip xxd xz zip || exit
        word=汉字; test "$(date +%Z) ${#word}" = "UTC 2" && jq -n 42
    """,
    Runtime.WEB: "chromium-headless-shell --version >/tmp/v && npm --version >/tmp/v && node -p '6 * 7'",
}


@pytest.mark.parametrize("runtime", Runtime)
def test_each_runtime_runs_its_language(docker_sandbox, runtime):
    assert output_of(docker_sandbox, bash(PROGRAMS[runtime], runtime=runtime)) == "42"


def test_every_recipe_starts_with_the_layer_that_they_share():
    texts = {runtime: resource("runtimes", runtime, "Dockerfile").read_text("utf-8") for runtime in Runtime}
    assert os.path.commonprefix(list(texts.values())) == texts[Runtime.PYTHON]  # noqa: RUF071


def test_a_tag_follows_the_recipe_but_not_its_line_ends(tmp_path, monkeypatch):
    monkeypatch.setattr(recipes, "resource", lambda *_: tmp_path)

    def tag_with(name, content):
        (tmp_path / name).write_bytes(content)
        return recipes.tag.__wrapped__(Runtime.GO)

    first = tag_with("Dockerfile", b"FROM a\n")
    assert tag_with("Dockerfile", b"FROM a\r\n") == tag_with(".DS_Store", b"x") == first
    assert len({first, tag_with("Dockerfile", b"FROM b\n"), tag_with("script", b"")}) == 3
