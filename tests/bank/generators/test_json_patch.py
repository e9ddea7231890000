import json
import re

from tests.bank.generators.reading import gold
from tests.support.generated import tasks_of


def patched(document, request):
    result = dict(document)
    for step in request:
        value = step.get("value")
        if "from" in step:
            _, name, at = step["from"].split("/")
            value = result[name][int(at)]
            result[name] = [job for n, job in enumerate(result[name]) if n != int(at) or step["op"] == "copy"]
        _, name, at = step["path"].split("/")
        before, after = result[name][: int(at)], result[name][int(at) :]
        assert after
        if step["op"] == "test" and after[0] != value:
            return document
        ending = {"remove": after[1:], "replace": [value, *after[1:]], "test": after}
        result[name] = before + ending.get(step["op"], [value, *after])
    return result


def test_the_gold_follows_from_the_requests():
    for _instance, task in tasks_of("tool_cli_workflow", "json-patch"):
        document, *requests = map(json.loads, re.findall(r"```json(.*?)```", task["prompt"], re.DOTALL))
        for request in requests:
            document = patched(document, request)
        assert json.loads(gold(task)) == document
