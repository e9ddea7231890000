"""The log file, for failures that nobody expected."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path


def log_file(folder: Path) -> Path:
    return folder / "logs" / "zxdesk.log"


class _LazyFile(RotatingFileHandler):
    """Makes its folder on first use, and stays silent on a full disk instead of printing a traceback."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            return
        super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802 (logging's name)
        pass


def start_logging(folder: Path) -> None:
    handler = _LazyFile(log_file(folder), maxBytes=2**20, backupCount=2, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(threadName)s %(name)s: %(message)s"))
    # Warnings and up only: below that, HTTP libraries log headers, which can hold a key.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(True)
