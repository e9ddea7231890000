import io
import json

import openpyxl
import pytest

from zxdesk.catalog.files.questions import read_question_file
from zxdesk.core.errors import BadInput


@pytest.fixture
def write(tmp_path):
    """Save text, bytes, or dicts as JSON Lines."""

    def save(name, content):
        if isinstance(content, list):
            content = "".join(json.dumps(row) + "\n" for row in content)
        path = tmp_path / name
        path.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def tasks(write):
    def read(name, content, columns=None):
        return [json.loads(each.task) for each in read_question_file(write(name, content), columns).instances]

    return read


@pytest.fixture
def golds(tasks):
    return lambda *file: [(task["grader"]["type"], task["grader"]["answer"]) for task in tasks(*file)]


@pytest.fixture
def refusal(write):
    """The message that a file is refused with, which must name the file and a remedy."""

    def read(name, content, reader=read_question_file):
        with pytest.raises(BadInput) as caught:
            reader(write(name, content))
        message = caught.value.message
        assert name in message.text
        assert message.remedy
        return message

    return read


@pytest.fixture
def workbook():
    """XLSX bytes. A cell may be a pair of value and number format."""

    def build(rows, edit=None):
        book = openpyxl.Workbook()
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = book.active.cell(number, column)
                if isinstance(value, tuple):
                    cell.value, cell.number_format = value
                else:
                    cell.value = value
        if edit:
            edit(book)
        saved = io.BytesIO()
        book.save(saved)
        return saved.getvalue()

    return build
