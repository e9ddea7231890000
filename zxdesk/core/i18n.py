"""The one gettext catalogue, shared by the window, the command line and the reports."""

import gettext
import io

from zxdesk.core.paths import resource

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}


class _Active:
    language = "en"
    translations: gettext.NullTranslations = gettext.NullTranslations()


def set_language(tag: str) -> None:
    """Use the closest language to a locale tag such as `zh-Hans-CN` or `en_GB.UTF-8`."""
    if not tag.lower().startswith("zh"):
        _Active.language, _Active.translations = "en", gettext.NullTranslations()
        return
    import polib

    # Compiled here, so that no binary file can fall behind its source.
    source = resource("translations", "zh_CN.po").read_text(encoding="utf-8")
    compiled = io.BytesIO(polib.pofile(source).to_binary())
    _Active.language, _Active.translations = "zh_CN", gettext.GNUTranslations(compiled)


def language() -> str:
    return _Active.language


def _(text: str) -> str:
    return _Active.translations.gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return _Active.translations.ngettext(one, many, count)


def sentences(*parts: str) -> str:
    """Joined by spaces, except after a Chinese full stop, which brings its own."""
    return " ".join(filter(None, parts)).replace("。 ", "。")


def N_(text: str) -> str:  # noqa: N802 (gettext's usual name)
    """Mark text for extraction; it is translated where it is shown."""
    return text
