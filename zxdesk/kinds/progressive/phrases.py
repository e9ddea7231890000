"""The wording of the progressive kind's reasons, checks and refusals."""

from zxdesk.core.messages import Phrase

ITEM = Phrase("progressive.item", "Item {name} (points: {points})")

RESULT = Phrase(
    "progressive.result",
    "{ending}, with {committed} of {items} items committed and {right} right: {earned} of {points} points.",
)
FINISHED = Phrase("progressive.finished", "The model ended the part itself")
EMPTY = Phrase("progressive.empty", "The part ended in an empty reply")
ONLY_THINKING = Phrase("progressive.only_thinking", "The part ended in thinking without a final reply")
REFUSED = Phrase("progressive.refused", "The part ended in a refusal")
OUT_OF_TOKENS = Phrase("progressive.out_of_tokens", "The part ended when the token budget ran out")
OUT_OF_THINKING = Phrase("progressive.out_of_thinking", "The part ended when the thinking budget ran out")
OUT_OF_TIME = Phrase("progressive.out_of_time", "The part ended when the time budget ran out")
OUT_OF_CONTEXT = Phrase("progressive.out_of_context", "The part ended when the context ran out")
OUT_OF_TURNS = Phrase("progressive.out_of_turns", "The part ended at the turn limit")
BROKE_PROTOCOL = Phrase("progressive.broke_protocol", "The part ended when the model broke the protocol")

REPEATED_ITEM = Phrase("progressive.repeated_item", "Two items of this part are named “{name}”.")
RECORD_IN_PROMPT = Phrase(
    "progressive.record_in_prompt",
    "The prompt holds a record for the item “{name}”, which a mere echo would commit.",
    "Use another name in the example, or leave the example out.",
)
UNCOMMITTABLE = Phrase(
    "progressive.uncommittable",
    "No record can hold the answer to the item “{name}”: it is a placeholder, or over {limit} characters.",
)
STALE_SHEET = Phrase(
    "progressive.stale_sheet",
    "The answer sheet does not list this part's items.",
    "Leave it out, and it is made from the items.",
)
