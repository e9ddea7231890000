"""Source without its comments. Every pattern takes linear time, which a full lexer doesn't promise."""

import re

from zxdesk.kinds.code.languages import Language

_DOUBLE = r'"(?:[^"\\\n]|\\.)*+"?'
_SINGLE = r"'(?:[^'\\\n]|\\.)*+'?"
_CHARACTER = r"'(?:[^'\\\n]|\\.)'"
_BACKTICKS = r"`[^`]*+`?"
_TRIPLE = r'"""(?s:.*?)(?:"""|\Z)' + r"|'''(?s:.*?)(?:'''|\Z)"
_BLOCK = r"/\*(?s:.*?)(?:\*/|\Z)"
_LIKE_C = rf"(?P<remark>//.*|{_BLOCK})|{_DOUBLE}"
_TOKENS = {
    Language.PYTHON: rf"(?P<remark>#.*|^[ \t]*+(?:{_TRIPLE}))|{_TRIPLE}|{_DOUBLE}|{_SINGLE}",
    Language.JAVASCRIPT: rf"{_LIKE_C}|{_SINGLE}|{_BACKTICKS}|\\.",
    Language.TYPESCRIPT: rf"{_LIKE_C}|{_SINGLE}|{_BACKTICKS}|\\.",
    Language.GO: rf"{_LIKE_C}|{_CHARACTER}|{_BACKTICKS}",
    Language.SQL: rf"(?P<remark>--.*|{_BLOCK})|'[^']*+'?",
    Language.BASH: rf"(?P<remark>(?<!\S)#(?!!).*)|{_DOUBLE}|'[^'\n]*+'?",
}


def without_remarks(source: str, language: Language) -> str:
    def kept(token: re.Match[str]) -> str:
        return "\n" * token[0].count("\n") if token["remark"] else token[0]

    return re.sub(_TOKENS.get(language, rf"{_LIKE_C}|{_CHARACTER}"), kept, source, flags=re.MULTILINE)
