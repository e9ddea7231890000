"""Small packs. JSON is YAML, so they are written as JSON."""

import json


def question(name, **changes):
    """A sound question; a change to None takes the field away."""
    fields = {
        "id": name,
        "title": name,
        "kind": "text",
        "difficulty": "easy",
        "locale": "en",
        "prompt": f"What is 40 + 2? ({name})",
        "grader": {"type": "math", "answer": "42"},
    }
    return {field: value for field, value in (fields | changes).items() if value is not None}


def write_family(folder, name, questions, dimension="sums"):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.yaml"
    path.write_text(json.dumps({"family": name, "dimension": dimension, "questions": questions}), "utf-8")
    return path


def go_question(name):
    """One that only Docker can run."""
    return question(
        name,
        kind="code",
        language="go",
        prompt="Twice should double its argument.",
        grader=None,
        files={"twice.go": "package twice\n\nfunc Twice(n int) int { return n + 2 }\n"},
        tests=[{"name": f"of {n}", "call": f"Twice({n})", "expect": 2 * n} for n in (0, 5)],
        reference=[{"old": "n + 2", "new": "n * 2"}],
    )
