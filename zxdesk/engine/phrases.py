"""What the engine and preflight have to say."""

from zxdesk.core.messages import Phrase

OUR_BUG = Phrase(
    "engine.our_bug",
    "ZxDesk itself failed here ({detail}). Replies that had arrived are kept.",
    "Retry. If it happens again, report it with the log from the data folder.",
)
KEEPS_FAILING = Phrase(
    "engine.keeps_failing",
    "Several questions in a row failed, and none succeeded meanwhile. {cause}",
    "Check the server, then resume the run.",
)
JUDGING = Phrase("engine.judging", "The judge {judge} is reading the replies.")
TAKING_TURNS = Phrase(
    "engine.taking_turns", "Waiting for the other models to finish this block of questions."
)
DECISION_HELD = Phrase(
    "engine.decision_held",
    "The batch may be decided, but the test waits for the questions that have no score yet ({count:,}).",
    "Settle any answers that are in review and resume, which also retries environment errors. "
    "Or carry on to the end (resume --to-the-end).",
)
OTHER_RUN_STOPPED = Phrase(
    "engine.other_run_stopped",
    "The models of this batch keep in step, and {model} has stopped.",
    "Resume the batch once that model can go on.",
)
NO_REFERENCE = Phrase(
    "engine.no_reference",
    "This question has no reference reply, and none can be made up from its grader.",
    "Give the question a “reference”.",
)
NO_SAVED_ANSWER = Phrase(
    "engine.no_saved_answer",
    "{path} has no reply to this question.",
    "Add a row for it and retry, or leave the question out of the run.",
)
TOOLS_LOST = Phrase(
    "engine.tools_lost",
    "Native tool calling can't be used. {cause}",
    "Switch tool calling on at the server and resume, or make a new run with --tools text.",
)
NO_SAVED_TURN = Phrase(
    "engine.no_saved_turn",
    "The answer in {path} ends before turn {turn} of this conversation.",
    "Save every turn of the model's, as a list, and retry.",
)

CONNECTED = Phrase("check.connected", "{server} answers at {url}, and lists the model.")
CONNECTED_UNLISTED = Phrase(
    "check.connected_unlisted",
    "{url} answers, but it can't be confirmed that it serves this model.",
    "Check the address and the model's name. Each reply records the name under which it came.",
)
FILE_READY = Phrase(
    "check.file_ready", "A {quantisation} file of {size:.2f} GB. llama.cpp will run it on: {device}."
)
MEMORY_FITS = Phrase(
    "check.memory_fits", "It needs about {needed:.1f} GB of memory, and {free:.1f} GB are free."
)
MEMORY_SHORT = Phrase(
    "check.memory_short",
    "It needs about {needed:.1f} GB of memory, but only {free:.1f} GB are free. It may be slow or fail.",
    "Close other programs, lower the token budget, quantise the KV cache, or use a smaller file.",
)
A_SERVER = Phrase("check.a_server", "A server")
CONTEXT_FITS = Phrase(
    "check.context_fits", "Its context of {context:,} tokens holds the longest prompt and the budget."
)
CONTEXT_UNKNOWN = Phrase(
    "check.context_unknown",
    "The server doesn't report its context. This run needs up to {needed:,} tokens.",
    "A question that runs out of context will be set aside, not marked wrong.",
)
OLLAMA_CONTEXT_UNKNOWN = Phrase(
    "check.ollama_context_unknown",
    "On this address Ollama uses its default context, often 4,096 tokens. This run needs up to {needed:,}.",
    "Choose Ollama's own API (--api ollama), on which ZxDesk sets the context.",
)
CONTEXT_SHORT = Phrase(
    "check.context_short",
    "Its context of {context:,} tokens is less than the longest prompt plus the budget, about {needed:,}. "
    "A reply that fills it will be set aside, not scored.",
    "Give it more context if the model allows, lower the token budget, or accept this context as the "
    "budget (--accept-context).",
)
CONTEXT_ACCEPTED = Phrase(
    "check.context_accepted",
    "A context of {context:,} tokens is accepted as the budget: a reply that fills it is scored.",
)
PROMPTS_TOO_LONG = Phrase(
    "check.prompts_too_long",
    "Its context of {context:,} tokens is too small for {count:,} of the {total:,} prompts. "
    "Those can't be scored.",
    "Give the server a context of at least {needed:,} tokens for each request, or leave those questions out.",
)
FEWER_SLOTS = Phrase(
    "check.fewer_slots",
    "The server has {slots} slots, so that many questions go out at a time instead of {concurrency}.",
)
TOOLS = Phrase("check.tools", "The model's chat template supports tools.")
NO_TOOLS = Phrase("check.no_tools", "The model's chat template has no tools. These questions need none.")
NEEDS_TEXT_PROTOCOL = Phrase(
    "check.needs_text_protocol",
    "Native tool calling can't be used. {cause}",
    "Use the text protocol (--tools text), switch tool calling on at the server, or leave out the "
    "questions with tools ({count:,}).",
)
TOOLS_ACCEPTED = Phrase("check.tools_accepted", "The server took a trial request with a tool.")
TOOLS_UNTRIED = Phrase(
    "check.tools_untried",
    "It could not be confirmed that the server takes tools. {cause}",
    "Check again. If it has no tool calling, use the text protocol (--tools text).",
)
TOOLS_IN_TEXT = Phrase(
    "check.tools_in_text", "Tools are described in the prompt, and calls are read from the reply's text."
)
CONVERSATIONS = Phrase(
    "check.conversations",
    "The estimates assume {turns} requests for each question with tools ({count:,}). A model can take more.",
)
ESTIMATE_FROM_HISTORY = Phrase(
    "check.estimate_from_history",
    "Going by its last run: about {tokens:,} tokens of replies, in about {minutes:,} min.",
)
ESTIMATE_BLIND = Phrase(
    "check.estimate_blind",
    "With replies of {length} tokens at {speed} tokens a second, this takes about {minutes:,} min. "
    "A thinking model can take ten times as long.",
)
COST = Phrase("check.cost", "At the prices given, it costs about {likely:,.2f}, and at most {most:,.2f}.")
BASELINE = Phrase("check.baseline", "Built-in answers. No model is asked, and the run is never ranked.")
ANSWERS_MATCH = Phrase("check.answers_match", "The file has a reply to each of the {total:,} questions.")
ANSWERS_MISSING = Phrase(
    "check.answers_missing",
    "{path} has no reply to {count:,} of the {total:,} questions, such as “{example}”.",
    "Rows are matched by their id, or by their prompt. Questions without a reply are not scored.",
)
AGENT_LISTENS = Phrase(
    "preflight.agent_listens",
    "Something listens at {url}. Token budgets and sampling are the agent's own affair.",
)
