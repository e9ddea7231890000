"""The user's settings for npm, in the form that Deno reads them."""

import os
import re
from contextlib import suppress
from pathlib import Path

from zxdesk.core.processes import child_environment


def download_environment(store: Path) -> dict[str, str]:
    """All of the user's variables, since proxies are among them and `.npmrc` may name any as its token.

    Deno reads the registry and its token from the `.npmrc` in the home folder by itself.
    """
    environment = {**os.environ, **child_environment()}
    settings = _npmrc() | {
        name.lower().removeprefix("npm_config_").replace("_", "-"): value
        for name, value in os.environ.items()
        if name.lower().startswith("npm_config_")
    }
    implied = {
        "NPM_CONFIG_REGISTRY": os.environ.get("npm_config_registry"),  # noqa: SIM112 (npm takes either case)
        "DENO_CERT": settings.get("cafile") or os.environ.get("NODE_EXTRA_CA_CERTS"),
        "HTTPS_PROXY": os.environ.get("https_proxy") or settings.get("https-proxy") or settings.get("proxy"),
        "DENO_TLS_CA_STORE": "system,mozilla",
    }
    return {
        **{name: value for name, value in implied.items() if value},
        **environment,
        "DENO_DIR": str(store),
        **dict.fromkeys(("NO_COLOR", "DENO_NO_UPDATE_CHECK", "DENO_NO_PACKAGE_JSON"), "1"),
    }


def _npmrc() -> dict[str, str]:
    with suppress(OSError, RuntimeError):
        text = (Path.home() / ".npmrc").read_text("utf-8-sig", errors="replace")
        return dict(re.findall(r"""(?m)^[ \t]*([\w-]+)[ \t]*=[ \t]*["']?(.*?)["']?[ \t]*$""", text))
    return {}
