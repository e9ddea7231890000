"""What can go wrong with a report."""

from zxdesk.core.messages import Phrase

NO_QT = Phrase(
    "export.no_qt",
    "PDF and PNG files are drawn by Qt, which could not be loaded ({detail}).",
    "Install the library that it names, or export as HTML, which needs none.",
)
NO_FONT = Phrase(
    "export.no_font",
    "This computer has no font for the report's language. No file was written.",
    "Install one (on Debian or Ubuntu: {package}), or export as HTML.",
)
MISSING_CHARACTERS = Phrase(
    "export.missing_characters",
    "No font on this computer has some of the report's characters, such as {example}. They show as boxes.",
    "Install a font that has them (for Chinese on Debian or Ubuntu: fonts-noto-cjk), or export as HTML.",
)
