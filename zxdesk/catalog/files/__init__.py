"""Users' own files of questions and of saved answers.

A file passes through these stages: bytes (`content`), text (`decoding`), rows with their place (`formats`),
fields (`columns`), and instances (`questions`). Whatever can't be read raises `BadInput`.
"""
