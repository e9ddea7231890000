import re
import shutil
import subprocess

import pytest

from tests.bank.generators.reading import gold, lines, numbers
from tests.support.generated import tasks_of


@pytest.mark.skipif(not shutil.which("git"), reason="needs Git")
def test_the_gold_is_what_git_prints(tmp_path):
    def git(*arguments, given=""):
        return subprocess.run(
            ["git", *arguments], cwd=tmp_path, input=given.encode(), capture_output=True, check=True
        ).stdout.decode()

    tasks = [task for _, task in tasks_of("tool_cli_workflow", "revision-ranges")]
    stream = ""
    for case, task in enumerate(tasks):
        base = 100 * case
        for commit, *parents in reversed(lines(r"\d+:", task["prompt"])):
            stream += f"commit refs/heads/all{case}\nmark :{base + commit}\n"
            stream += f"committer A <a@example.com> {10**9 + base + commit} +0000\ndata 2\n{commit:02}\n"
            stream += "".join(
                f"{word} :{base + parent}\n" for word, parent in zip(("from", "merge"), parents, strict=False)
            )
        for name, commit in re.findall(r"(\w+) → (\d+)", task["prompt"]):
            stream += f"reset refs/heads/{name}{case}\nfrom :{base + int(commit)}\n"
    git("init", "--bare")
    git("fast-import", given=stream)
    for case, task in enumerate(tasks):
        arguments = re.sub(
            "main|topic|release", rf"\g<0>{case}", re.search("rev-list (.*?)`", task["prompt"])[1]
        )
        printed = git("rev-list", "--format=%s", *arguments.split()).splitlines()[1::2]
        assert numbers(gold(task)) == sorted(map(int, printed))
