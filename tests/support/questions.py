"""Small question files."""

import json


def write_jsonl(path, rows):
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
    return path


def write_sums(path, count, dimensions=()):
    """Questions q1, q2…, of which qN asks for N + 100."""
    rows = [
        {"id": f"q{n}", "question": f"What is {n} + 100?", "answer": n + 100} for n in range(1, count + 1)
    ]
    for index, row in enumerate(rows if dimensions else ()):
        row["dimension"] = dimensions[index % len(dimensions)]
    return write_jsonl(path, rows)
