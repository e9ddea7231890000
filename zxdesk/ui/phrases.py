"""What the window itself can have to report."""

from zxdesk.core.messages import Phrase

UNEXPECTED = Phrase(
    "window.unexpected",
    "Something unexpected went wrong ({detail}). Your runs and answers are safe.",
    "You can go on working. If it happens again, report it with the log, {log}.",
)
NO_MODEL_NAME = Phrase(
    "window.no_model_name",
    "No model is chosen.",
    "Connect and tick one. For a name that the server doesn't list, see Advanced.",
)
