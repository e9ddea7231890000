"""Users' own files of questions and of saved answers.

A file passes through these stages: bytes (`content`), text (`decoding`), rows with their place (`formats`),
fields (`columns`), and instances (`questions`). Whatever can't be read raises `BadInput`.
"""

from zxdesk.catalog.files.formats import QUESTION_FILE_SUFFIXES
from zxdesk.catalog.files.preview import QUESTION_FIELDS, FilePreview, preview_question_file
from zxdesk.catalog.files.questions import read_question_file
from zxdesk.catalog.files.saved_answers import SavedAnswers, read_saved_answers
from zxdesk.catalog.files.single_row import question_row, read_question_row
from zxdesk.catalog.files.yaml_text import load_yaml

__all__ = [
    "QUESTION_FIELDS",
    "QUESTION_FILE_SUFFIXES",
    "FilePreview",
    "SavedAnswers",
    "load_yaml",
    "preview_question_file",
    "question_row",
    "read_question_file",
    "read_question_row",
    "read_saved_answers",
]
