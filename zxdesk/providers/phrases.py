"""What can go wrong between ZxDesk and a model server, and oddities that a reply survives."""

from zxdesk.core.messages import Phrase

BAD_ADDRESS = Phrase(
    "server.bad_address",
    "“{url}” is not a server address.",
    "Write it like http://localhost:8080 or https://api.example.com/v1.",
)
SECRET_IN_ADDRESS = Phrase(
    "server.secret_in_address",
    "The server address holds a password or a query, which would be stored with every answer.",
    "Leave that part out, and give the key as the API key.",
)
SECRET_IN_EXTRAS = Phrase(
    "server.secret_in_extras",
    "The extra field “{name}” looks like a secret, and extra fields are stored in plain text.",
    "Give the secret as the API key. In a header, {{key}} stands for it.",
)
BAD_HEADER = Phrase(
    "server.bad_header",
    "The header “{name}” can't be sent.",
    "Write one header a line, as Name: value, in plain ASCII.",
)
BAD_BODY = Phrase(
    "server.bad_body",
    "The extra body fields are not a JSON object.",
    'Write them like {{"repeat_penalty": 1.1}}.',
)
RESERVED_FIELD = Phrase(
    "server.reserved_field",
    "The extra body field “{name}” would change what the run asks or its budget.",
    "Remove it; the run's own settings decide it.",
)
KEY_NOT_SET = Phrase(
    "server.key_not_set",
    "The environment variable {name} holds no API key.",
    "Set it before starting ZxDesk.",
)
KEY_NOT_A_NAME = Phrase(
    "server.key_not_a_name",
    "That is not the name of an environment variable.",
    "Give the variable's name, such as OPENAI_API_KEY, and not the key itself.",
)
KEY_NOT_STORED = Phrase(
    "server.key_not_stored",
    "The system keyring has no API key for this model.",
    "Edit the model on the Models page and enter the key again.",
)
KEY_UNSENDABLE = Phrase(
    "server.key_unsendable",
    "The API key holds characters that can't be sent.",
    "Copy the key again, without spaces or line breaks.",
)
NO_KEYRING = Phrase(
    "server.no_keyring",
    "The system keyring is locked or missing.",
    "Unlock it, or put the key in an environment variable and name that instead.",
)

UNREACHABLE = Phrase(
    "server.unreachable",
    "No server answers at {url}.",
    "Start the server, or correct the address and port.",
)
BAD_CERTIFICATE = Phrase(
    "server.bad_certificate",
    "No secure connection to {url} could be made ({detail}).",
    "If the server speaks plain HTTP, start the address with http://. "
    "For a private certificate, name its file in SSL_CERT_FILE.",
)
BAD_PROXY = Phrase(
    "server.bad_proxy",
    "The proxy would not connect to {url} ({detail}).",
    "Correct the system's proxy settings, or add this server to NO_PROXY.",
)
NOT_AN_API = Phrase(
    "server.not_an_api",
    "{url} answers, but not as a model server ({detail}).",
    "Check the port and the path. Most servers want an address that ends in /v1.",
)
LOADING = Phrase(
    "server.loading",
    "The server at {url} is still loading its model.",
    "Wait until it has loaded.",
)
BAD_KEY = Phrase(
    "server.bad_key",
    "{url} refused the API key ({detail}).",
    "Enter a valid key on the Models page, or name its variable with --api-key-env.",
)
NO_CREDIT = Phrase(
    "server.no_credit",
    "The account at {url} has no credit left, or has reached its spending limit ({detail}).",
    "Add credit or raise the limit.",
)
NO_SUCH_MODEL = Phrase(
    "server.no_such_model",
    "{url} has no model called “{model}” ({detail}).",
    "Load that model on the server, or choose one that it lists.",
)
NOT_LISTED = Phrase(
    "server.not_listed",
    "{url} does not list a model called “{model}”. It lists: {listed}.",
    "Choose one of those, or load the model. If the name is an alias, mark it as unlisted (--unlisted).",
)
OTHER_MODEL = Phrase(
    "server.other_model",
    "The server answered with “{answered}” when “{model}” was asked for.",
    "Load the right model on the server. If both names mean one model, mark it as unlisted (--unlisted).",
)
MODEL_CHANGED = Phrase(
    "server.model_changed",
    "{url} lists “{listed}”, but this run started with “{pinned}”.",
    "Load that model on the server, or make a new run.",
)
FAILS_EVERYTHING = Phrase(
    "server.fails_everything",
    "Every request has failed for {seconds} seconds. {cause}",
    "Check the server, then resume the run.",
)
RATE_LIMITED = Phrase(
    "server.rate_limited",
    "The server is limiting the rate of requests ({detail}).",
    "Retry later, or ask fewer questions at a time.",
)
LONG_WAIT = Phrase(
    "server.long_wait",
    "The server asks for a wait of {minutes} minutes before the next request.",
    "Resume the run after that.",
)
FAILING = Phrase(
    "server.failing",
    "The server failed ({detail}).",
    "Look at the server's log, then retry.",
)
REJECTED = Phrase(
    "server.rejected",
    "The server rejected the request ({detail}).",
    "Check the model's settings and extra fields, then retry.",
)
CUT = Phrase(
    "server.cut",
    "The connection ended before the reply was finished.",
    "Check the server and the network, then retry.",
)
ABORTED = Phrase(
    "server.aborted",
    "The server ended the reply early, for the reason “{reason}”.",
    "Look at the server's log, then retry.",
)
GARBLED = Phrase(
    "server.garbled",
    "The server sent something that can't be read ({detail}).",
    "Check that the right protocol is chosen, then retry.",
)
NOTHING_SENT = Phrase(
    "server.nothing_sent",
    "The server accepted the request but never ran the model.",
    "Its context may be too small for the prompt. Raise it, then retry.",
)
STALLED = Phrase(
    "server.stalled",
    "The server sent nothing for {seconds} seconds.",
    "Check that it is still working. If it is only slow, raise the stall time-out.",
)
ENDLESS = Phrase(
    "server.endless",
    "The server sent more than {megabytes} MB for one reply, and was cut off.",
    "Check that it respects the token limit, then retry.",
)
CAP_IGNORED = Phrase(
    "server.cap_ignored",
    "The server ignored the limit of {tokens} tokens and let the model write on.",
    "Make the server respect the token limit and retry, or make a new run with a larger budget.",
)
PROMPT_TOO_LONG = Phrase(
    "server.prompt_too_long",
    "The server's context is too small for this question ({detail}).",
    "Give the server a larger context, or fewer requests at a time, then retry.",
)
PROMPT_CUT = Phrase(
    "server.prompt_cut",
    "The server silently dropped part of the text: it counted {counted} tokens of about {estimated}.",
    "Raise its context (for Ollama, choose its own API or set OLLAMA_CONTEXT_LENGTH), then retry.",
)
CONTEXT_USED_UP = Phrase(
    "server.context_used_up",
    "The server's context, or its own limit on a reply, was used up before the budget of {budget} tokens.",
    "Give the server a larger context and retry, or make a new run that accepts its context as the budget.",
)
OUTPUT_CAPPED = Phrase(
    "server.output_capped",
    "The reply hit the server's own limit of {cap} tokens, which is below the budget of {budget}.",
    "Make a new run with a budget of at most {cap} tokens.",
)
ROOM_MISJUDGED = Phrase(
    "server.room_misjudged",
    "The prompt took fewer tokens than estimated, so the reply was given too little of the context.",
    "Retry.",
)
NO_TOOLS = Phrase(
    "server.no_tools",
    "These questions need tools, and the model's chat template has none, so it would never see them.",
    "Use the text protocol (--tools text), or give the server a chat template with tools.",
)
TOOLS_REFUSED = Phrase(
    "server.tools_refused",
    "The server refuses requests with tools ({detail}).",
    "Use the text protocol (--tools text), or start the server with tool calling switched on.",
)
TOOLS_DROPPED = Phrase(
    "server.tools_dropped", "The server drops a request's tools, so the model would never see them."
)
CALLS_UNPARSED = Phrase(
    "server.calls_unparsed", "The server leaves the model's tool calls unparsed, so none would be run."
)
ABANDONED = Phrase("server.abandoned", "The run was stopped before this reply was finished.")

NO_FINISH_REASON = Phrase("note.no_finish_reason", "The server did not say why the reply ended.")
ANSWERED_AS = Phrase("note.answered_as", "The server answered as “{answered}”, not “{model}”.")
FIELD_REFUSED = Phrase("note.field_refused", "The server refused “{field}”, so it was left out.")
BUDGET_IGNORED = Phrase("note.budget_ignored", "The server wrote more tokens than the budget allows.")
THOUGHT_ANYWAY = Phrase("note.thought_anyway", "Thinking was switched off, but the model thought.")
NO_ROOM_TO_THINK = Phrase(
    "note.no_room_to_think", "Thinking was left out, as a limit of {cap} tokens is too low for it."
)
DID_NOT_THINK = Phrase("note.did_not_think", "Thinking was switched on, but none came back.")
TEMPERATURE_IGNORED = Phrase(
    "note.temperature_ignored", "This server ignores the temperature while the model thinks."
)
PASSBACK_REFUSED = Phrase(
    "note.passback_refused", "The server refused the reasoning of earlier turns, so it was left out."
)
CALL_CUT_OFF = Phrase("note.call_cut_off", "The reply ended inside a tool call, which was not run: {call}")
UNPARSED_CALL = Phrase(
    "note.unparsed_call",
    "The model wrote a tool call that the server left unparsed, so it was not run.",
    "Check the server's tool parser, or use the text protocol (--tools text).",
)
UNREADABLE_CALL = Phrase(
    "note.unreadable_call",
    "The server could not read the model's tool call ({detail}). It counts as malformed.",
)
TEXT_AFTER_CALLS = Phrase(
    "note.text_after_calls",
    "The text after the tool calls was written without their results, and was ignored.",
)

AGENT_ONLY_WEB = Phrase(
    "agent.only_web",
    "An outside agent can answer only the tasks of web projects.",
    "Choose a web project, or a model.",
)
AGENT_SILENT = Phrase(
    "agent.silent",
    "The agent at {url} gave no answer in {seconds:g} seconds.",
    "If it needs longer, raise the stall time-out.",
)
AGENT_FAILED = Phrase(
    "agent.failed",
    "The agent at {url} answered with status {status}: {detail}",
    "Look at the agent's log, and check the address's path.",
)
AGENT_MALFORMED = Phrase(
    "agent.malformed",
    "The agent at {url} broke the protocol: {flaw}",
    'It must answer with JSON such as {{"files": {{"index.html": "…"}}}}.',
)
AGENT_NOT_AN_OBJECT = Phrase("agent.not_an_object", "its answer is not a JSON object of up to 16 MB.")
AGENT_BAD_FILES = Phrase("agent.bad_files", "“files” is not an object of paths and their text.")
AGENT_TOO_MANY_FILES = Phrase("agent.too_many_files", "it sent more than {most:,} files.")
