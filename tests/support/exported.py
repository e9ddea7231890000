"""Reading exported files back with other people's programs."""

import csv
import shutil
import subprocess
from html.parser import HTMLParser

from markdown_it import MarkdownIt

from tests.support.needs import need


def poppler(program, *arguments):
    need(shutil.which(program), f"{program} was not found; install poppler-utils")
    done = subprocess.run([program, *map(str, arguments)], capture_output=True, check=True, encoding="utf-8")
    assert done.stderr == ""
    return done.stdout


def pdf_pages(path):
    """The text of each, in the order in which it was drawn."""
    return poppler("pdftotext", "-raw", "-enc", "UTF-8", path, "-").split("\f")[:-1]


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


class Markup(HTMLParser):
    """The tags of a page, and its text outside of styles and scripts."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.texts, self._is_hidden = [], [], False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self._is_hidden = tag in ("style", "script", "template")

    def handle_data(self, data):
        if data.strip() and not self._is_hidden:
            self.texts.append(data)


def rendered_markdown(text):
    return Markup(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))


def squeezed(text):
    """Without the spaces and line ends that depend on the layout."""
    return "".join(text.split())
