import re

from tests.support import ROOT
from tests.support.commands import zxdesk
from zxdesk.kinds.registry import KINDS


def test_the_manual_has_a_sound_example_of_each_kind(tmp_path, docker_host):
    page, pack = (ROOT / "docs" / "writing-a-pack.md").read_text(encoding="utf-8"), tmp_path / "pack"
    pack.mkdir()
    for number, text in enumerate(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)):
        (pack / f"{number}.yaml").write_text(text, encoding="utf-8")
    assert zxdesk("bank", "check", pack, "--json").json["problems"] == []
    listed = zxdesk("bank", "list", "--questions", pack, "--json").json["instances"]
    # A web project is a folder of its own, and never part of a pack.
    assert {each["kind"] for each in listed} == set(KINDS) - {"web"}
