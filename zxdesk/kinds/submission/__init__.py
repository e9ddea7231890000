"""Reading the code in a reply. Pure, and blind to the tests: what would pass plays no part."""

from zxdesk.kinds.submission.many_files import SubmittedFiles, read_files
from zxdesk.kinds.submission.one_file import SubmittedFile, read_file
from zxdesk.kinds.submission.paths import contained

__all__ = ["SubmittedFile", "SubmittedFiles", "contained", "read_file", "read_files"]
