"""Every text that a user can see. `python -m tests.support.catalogue` updates the Chinese catalogue."""

import polib
from babel.messages.extract import extract_from_dir

from tests.support import ROOT

PATH = ROOT / "resources" / "translations" / "zh_CN.po"
_METHODS = {
    "zxdesk": [("**.py", "python")],
    "resources": [("report/**.html", "jinja2.ext:babel_extract")],
}
_HEADER = {
    "Language": "zh_CN",
    "Content-Type": "text/plain; charset=UTF-8",
    "Plural-Forms": "nplurals=1; plural=0;",
}


def source_texts():
    """{text: (its plural or None, the first file that uses it)}."""
    found = {}
    for keywords in ({"_": None, "N_": None, "ngettext": (1, 2), "Phrase": (2,)}, {"Phrase": (3,)}):
        for folder, methods in _METHODS.items():
            for file, _line, text, *_rest in extract_from_dir(ROOT / folder, methods, keywords=keywords):
                one, many = text if isinstance(text, tuple) else (text, None)
                found.setdefault(one, (many, f"{folder}/{file}".replace("\\", "/")))
    return found


def translations():
    return {entry.msgid: entry.msgstr or entry.msgstr_plural.get(0, "") for entry in polib.pofile(str(PATH))}


def update():
    known = translations() if PATH.exists() else {}
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = _HEADER
    for text, (plural, file) in sorted(source_texts().items(), key=lambda item: item[1][1]):
        worded = known.get(text, "")
        forms = {"msgid_plural": plural, "msgstr_plural": {0: worded}} if plural else {"msgstr": worded}
        catalogue.append(polib.POEntry(msgid=text, occurrences=[(file, "")], **forms))
    catalogue.save(str(PATH))
    print(f"{len(catalogue.untranslated_entries())} of {len(catalogue)} texts are still to translate")


if __name__ == "__main__":
    update()
