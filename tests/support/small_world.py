"""A world small enough for a tiny model's context, and for a test to play by hand."""

WORLD = """
family: note
dimension: agent_workflow
questions:
  - id: note
    title: A note to Ada
    kind: world
    difficulty: easy
    locale: en
    now: 2026-03-12T10:20+00:00
    prompt: Email Ada that the kiln is ready.
    tools: [send_mail]
    user: [{answers: Use ada@pottery.example.}]
    checks:
      - {id: sent, name: Ada is told, add: sent, where: {to: ada@pottery.example}}
    expect: {status: done}
    reference:
      - What is her address?
      - send_mail: {to: ada@pottery.example, subject: Kiln, body: It is ready.}
    wrong:
      - {breaks: sent, steps: [send_mail: {to: bo@pottery.example, subject: Kiln, body: It is ready.}]}
"""
REPORT = '{"status": "done"}'


def write_world(folder):
    folder.mkdir()
    (folder / "note.yaml").write_text(WORLD, encoding="utf-8")
    return folder
