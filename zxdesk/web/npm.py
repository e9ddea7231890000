"""The dependencies of a project, and the user's own settings for fetching them."""

import os
import re
from contextlib import suppress
from pathlib import Path

from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject
from zxdesk.web.project import Project, parsed_package
from zxdesk.web.reading import dependencies_of, is_linked

_PLAYWRIGHT = "@playwright/test"
_SETTING = deferred(r"""(?m)^[ \t]*([^\s=;#]+)[ \t]*=[ \t]*["']?(.*?)["']?[ \t\r]*$""")
_ABOUT_FETCHING = deferred(r"(@[^:]+:)?registry|//.+|_auth\w*|(https-|no-?)?proxy|strict-ssl|cafile|before")
_PROXIES = ("HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY")
_INSTALLS = deferred(r"\b(p?npm|yarn)\s+(i|install|ci|add)\b")


def manifest_of(project: Project) -> JsonObject:
    """Projects with the same one share an installation. The project's own versions win over a library's."""
    wanted = {_PLAYWRIGHT: "^1.56.1"}
    for package in (*(parsed_package(each.files) for each in project.libraries), project.package):
        wanted |= dependencies_of(package)
    linked = {library.name for library in project.libraries}
    kept = {
        name: version
        for name, version in wanted.items()
        if name not in linked and not is_linked(name, version)
    }
    overrides = project.package.get("overrides")
    return {
        "private": True,
        "dependencies": dict(sorted(kept.items())),
        **({"overrides": overrides} if overrides else {}),
    }


def installs_at_each_attempt(project: Project) -> bool:
    return any(_INSTALLS.search(project.script(name)) for name in ("init", "build"))


def fetch_settings() -> dict[str, str]:
    """Registries, tokens and proxies, from the user's `.npmrc` and variables."""
    variables = {
        name[len("npm_config_") :].lower().replace("_", "-"): value
        for name, value in os.environ.items()
        if name.lower().startswith("npm_config_")
    }
    text = _text_of(variables.get("userconfig") or "~/.npmrc")
    text = re.sub(r"\$\{(\w+)\??\}", lambda match: os.environ.get(match[1], ""), text)
    settings = dict(_SETTING.findall(text)) | variables
    return {name: value for name, value in settings.items() if _ABOUT_FETCHING.fullmatch(name)}


def authorities() -> str:
    """The certificates that the user's npm trusts beyond the usual ones."""
    files = (fetch_settings().get("cafile"), os.environ.get("NODE_EXTRA_CA_CERTS"))
    return "\n".join(_text_of(file) for file in files if file)


def proxies() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name.upper() in _PROXIES}


def _text_of(file: str) -> str:
    with suppress(OSError, RuntimeError):
        return Path(file).expanduser().read_text("utf-8-sig", errors="replace")
    return ""
