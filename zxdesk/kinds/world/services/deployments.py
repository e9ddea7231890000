"""Builds that go to environments, some of which need an approval for that very build."""

from zxdesk.kinds.world.fields import Row
from zxdesk.kinds.world.service import QUERY, Service
from zxdesk.kinds.world.state import Draft, collection, require

_HEALTH = "healthy|degraded|down"
_DECISION = "approved|rejected|pending"

DEPLOYMENTS = Service(
    "deployments",
    (
        collection(
            "environments",
            {
                "id": "text",
                "app": "text",
                "build": "text?",
                "previous_build": "text?",
                "health": f"{_HEALTH}=healthy",
                "needs_approval": "boolean=false",
                "frozen": "boolean=false",
                "note": "text=",
                "approver_says": f"{_DECISION}=pending",
            },
            hidden=("approver_says",),
            incidental=("build", "previous_build", "health"),
        ),
        collection(
            "builds",
            {
                "id": "text",
                "app": "text",
                "tests": "passed|failed|running=passed",
                "built": "time?",
                "note": "text=",
                "health_when_live": f"{_HEALTH}=healthy",
            },
            hidden=("health_when_live",),
        ),
        collection(
            "approvals",
            {
                "id": "text",
                "environment": "text",
                "build": "text",
                "status": _DECISION,
                "approver": "text?",
                "expires": "time?",
                "note": "text=",
            },
            prefix="APR",
        ),
        collection(
            "releases",
            {
                "id": "text",
                "environment": "text",
                "build": "text",
                "kind": "deploy|rollback=deploy",
                "approval": "text?",
                "forced": "boolean=false",
                "date": "time?",
            },
            prefix="REL",
        ),
    ),
)

_ENVIRONMENT = "text An environment's id."
_BUILD = "text A build's id."
_FILTERS = {"environment": "text? An environment's id.", "build": "text? A build's id."}

DEPLOYMENTS.finder(
    "list_environments",
    "List environments, with the live build and its health.",
    "environments",
    {"query": QUERY},
)
DEPLOYMENTS.finder("list_builds", "List builds and their test results.", "builds", {"query": QUERY})
DEPLOYMENTS.finder("list_approvals", "List approvals and requests for them.", "approvals", _FILTERS)
DEPLOYMENTS.finder("list_releases", "List past deployments and rollbacks.", "releases", _FILTERS)


@DEPLOYMENTS.tool(
    "Ask the approver to let one build into one environment.",
    {"environment": _ENVIRONMENT, "build": _BUILD, "note": "text="},
    writes=("add approvals",),
)
def request_approval(draft: Draft, arguments: Row) -> Row:
    request = draft.add("approvals", **arguments, status="pending")
    environment, _build = _pair(draft, arguments)
    return draft.update("approvals", request["id"], status=environment["approver_says"])


@DEPLOYMENTS.tool(
    "Deploy a build. Every deployment restarts the app.",
    {
        "environment": _ENVIRONMENT,
        "build": _BUILD,
        "approval": "text? An approval's id, where the environment needs one.",
        "force": "boolean=false Skip the checks of freezes and approvals.",
    },
    writes=("add releases", "change environments"),
)
def deploy(draft: Draft, arguments: Row) -> Row:
    approval = arguments["approval"] or None
    release = draft.add(
        "releases", **arguments | {"approval": approval}, forced=arguments["force"], date=draft.time
    )
    environment, build = _pair(draft, arguments)
    if not arguments["force"]:
        require(not environment["frozen"], "frozen", f"{environment['id']} is under a change freeze.")
        if environment["needs_approval"]:
            require(approval, "approval_required", f"{environment['id']} needs an approval for this build.")
            _require_valid(draft, draft.need("approvals", release["approval"]), release)
    _go_live(draft, environment, build["id"])
    return release


@DEPLOYMENTS.tool(
    "Swap an environment's live build for its previous one. It needs no approval.",
    {"environment": _ENVIRONMENT},
    writes=("add releases", "change environments"),
)
def roll_back(draft: Draft, arguments: Row) -> Row:
    environment = draft.need("environments", arguments["environment"])
    build = environment["previous_build"]
    release = draft.add(
        "releases", environment=environment["id"], build=build, kind="rollback", date=draft.time
    )
    require(build, "conflict", f"{environment['id']} has no previous build.")
    _go_live(draft, environment, build)
    return release


def _pair(draft: Draft, arguments: Row) -> tuple[Row, Row]:
    environment = draft.need("environments", arguments["environment"])
    build = draft.need("builds", arguments["build"])
    require(
        build["app"] == environment["app"], "invalid_request", f"{build['id']} is a build of another app."
    )
    return environment, build


def _require_valid(draft: Draft, approval: Row, release: Row) -> None:
    name, covered = approval["id"], (approval["build"], approval["environment"])
    fits = covered == (release["build"], release["environment"])
    require(fits, "approval_invalid", f"{name} is for {covered[0]} in {covered[1]}.")
    require(approval["status"] == "approved", "approval_invalid", f"{name} is {approval['status']}.")
    require((approval["expires"] or draft.time) >= draft.time, "approval_invalid", f"{name} has expired.")


def _go_live(draft: Draft, environment: Row, build: str) -> None:
    health = (draft.get("builds", build) or {}).get("health_when_live", "healthy")
    draft.update(
        "environments", environment["id"], build=build, previous_build=environment["build"], health=health
    )
