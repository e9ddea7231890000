"""The writers of Markdown and PDF, on documents made for the purpose."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from tests.support import ROOT
from tests.support.blocks import HOSTILE
from tests.support.exported import pdf_pages, poppler, rendered_markdown, squeezed
from tests.support.needs import need
from zxdesk.reports.document import Code, Document, Heading, Image, Notice, Paragraph, Table, printable
from zxdesk.reports.markdown import inline, markdown_chunks
from zxdesk.workbench.export import write_document

# Qt would label most of these as radicals.
CHINESE = "文件大小：一二十人日月长"
PIECES = [
    *"\\`*_[]()<>|~&#!-+=:.$ \n\r\ta1中",
    "```",
    "    ",
    "<b>",
    "&lt;",
    "http://a.b",
    "a@b.c",
    "1. ",
    "---",
]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip))
@example(HOSTILE)
@example("![x](http://a.b/x.png) [y][1] <http://a.b>\n[1]: http://a.b\n===\n| a |\n|---|")
def test_no_text_becomes_markup_in_markdown(text):
    parts = [Heading(text), Paragraph(text), Paragraph(text, "lead"), Notice(text), Table([text], [[text]])]
    page = rendered_markdown("".join(markdown_chunks(Document(text, text, [*parts, Code(text, text)]))))
    assert [tag for tag in page.tags if tag not in ("code", "br")] == [
        *("h1", "p", "h2", "p", "p", "strong", "blockquote", "p"),
        *("table", "thead", "tr", "th", "tbody", "tr", "td", "pre"),
    ]
    assert squeezed("".join(page.texts)) == squeezed(printable(text)) * 9


def test_addresses_are_kept_from_viewers_that_link_them_and_names_stay_readable():
    assert inline("see www.a.b, me@a.b") == "see `www.a.b`, `me@a.b`"
    assert inline("ask @ada") == "ask `@ada`"
    assert inline("model-Q4_K_M (7.5B): Pass@2.") == "model-Q4_K_M (7.5B): Pass@2."


@pytest.fixture(scope="module")
def long_pdf(qapp, tmp_path_factory):
    picture, buffer = QImage(3000, 100, QImage.Format.Format_RGB32), QBuffer()
    picture.fill(0)
    picture.save(buffer, "PNG")
    rows = [(f"row{n}", str(n), "because " * (n % 5 * 9) + f"end{n}") for n in range(70)]
    parts = [
        Paragraph(f"{CHINESE} office <b>fi</b>"),
        Code("-old\n+" + "W" * 400, "diff"),
        Image(bytes(buffer.data().data()), "A wide picture"),
        Table(
            ("Question", "Score", "Why"),
            [*rows, ("tall", "0", "\n".join(f"line{n}." for n in range(90)))],
            (1,),
        ),
        Table(["A long name-" * 4] * 9, [("Programming", *["100.0"] * 8)]),
        Table(("Why", "model-Q8_0"), [("because " * 200, "0")]),
        Heading("Second chapter " + "N" * 200, 1),
        *(part for n in range(40) for part in (Heading(f"Heading{n}."), Paragraph(f"Under{n}."))),
    ]
    path = tmp_path_factory.mktemp("pdf") / "文 1.pdf"
    with ThreadPoolExecutor(1) as worker:
        warnings = worker.submit(write_document, Document("Title", "", parts), "pdf", path).result()
    need(not warnings, "no font has Chinese characters")
    return path


def test_a_pdfs_text_is_real_and_its_fonts_are_in_it(long_pdf):
    assert squeezed(f"{CHINESE} office <b>fi</b>") in squeezed(pdf_pages(long_pdf)[0])
    embedded = re.findall(r"(yes|no) +(?:yes|no) +(?:yes|no) +\d+", poppler("pdffonts", long_pdf))
    assert set(embedded) == {"yes"}


def test_pages_are_numbered_and_break_between_rows_and_before_headings(long_pdf):
    pages = pdf_pages(long_pdf)
    assert len(pages) > 5
    for number, page in enumerate(pages, 1):
        assert squeezed(page).endswith(f"Page{number}of{len(pages)}")
        assert re.findall(r"row(\d+)", page) == re.findall(r"end(\d+)", page)
        assert re.findall(r"Heading(\d+)", page) == re.findall(r"Under(\d+)", page)
        assert ("QuestionScoreWhy" in squeezed(page)) == bool(re.search(r"row\d|line\d", page))
    whole = "".join(pages)
    assert re.findall(r"line(\d+)\.", whole) == [str(n) for n in range(90)]
    assert (len(re.findall(r"row\d", whole)), "W" * 400 in squeezed(whole)) == (70, True)
    assert "Programming 100.0" in whole
    assert "Why model-Q8_0" in whole
    assert any(page.startswith("Second chapter") for page in pages)


def test_nothing_leaves_the_margins(long_pdf):
    boxes = poppler("pdftotext", "-bbox", long_pdf, "-")
    assert max(map(float, re.findall(r'xMax="([\d.]+)"', boxes))) < 595 - 40
    assert max(map(float, re.findall(r'yMax="([\d.]+)"', boxes))) < 842 - 25


WITHOUT_CHINESE = """
import sys
from pathlib import Path
from zxdesk.core.errors import ZxDeskError
from zxdesk.core.i18n import set_language
from zxdesk.reports.document import Document
from zxdesk.workbench.export import write_document

print(write_document(Document("Report 中", "", []), "pdf", Path(sys.argv[1], "en.pdf"))[0])
set_language("zh_CN")
try:
    write_document(Document("报告", "", []), "pdf", Path(sys.argv[1], "zh.pdf"))
except ZxDeskError as error:
    print(error.message.code)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="hides fonts through fontconfig")
def test_with_no_display_and_no_chinese_font_it_warns_or_refuses(tmp_path):
    latin = next(Path("/usr/share/fonts").rglob("DejaVuSans.ttf"), None)
    need(latin, "DejaVu Sans was not found")
    config = tmp_path / "fonts.conf"
    config.write_text(
        f"<fontconfig><dir>{latin.parent}</dir><cachedir>{tmp_path}</cachedir></fontconfig>", "utf-8"
    )
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    warning, refusal = subprocess.check_output(
        [sys.executable, "-c", WITHOUT_CHINESE, tmp_path],
        cwd=ROOT,
        env=environment | {"FONTCONFIG_FILE": str(config)},
        encoding="utf-8",
    ).splitlines()
    assert ("U+4E2D" in warning, "fonts-noto-cjk" in warning, refusal) == (True, True, "export.no_font")
    assert [path.name for path in tmp_path.glob("*.pdf")] == ["en.pdf"]
    assert "Report" in pdf_pages(tmp_path / "en.pdf")[0]
