"""The fields that describe a server."""

import json
import re
from urllib.parse import urlsplit

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.targets import Api, Prices, ServerTarget
from zxdesk.providers.makes import MAKES
from zxdesk.providers.validation import checked, parse_body, parse_headers
from zxdesk.ui.widgets.basics import STRETCH, column, holder, label, row
from zxdesk.ui.widgets.fields import Choice, Form, Number, line_edit, text_box

_SMALLEST_CONTEXT = 256


class ServerForm:
    """Two panels, because most people need only the first."""

    def __init__(self) -> None:
        self.preset = Choice[str | None](
            {None: _("Any OpenAI-compatible server")} | {m.id: m.name for m in MAKES.values()}
        )
        self.address = line_edit("http://localhost:8080")
        self.key = line_edit(_("Only if the server needs one; kept in the system keyring"))
        self.key.setEchoMode(QLineEdit.EchoMode.Password)
        self.key_env = line_edit(_("Or the environment variable that holds it"))
        self._api = Choice(
            {Api.OPENAI: "OpenAI chat completions", Api.ANTHROPIC: "Anthropic Messages", Api.OLLAMA: "Ollama"}
        )
        self._replicas = text_box(_("Other addresses of the same model, one a line"), 50)
        self._headers = text_box(_("Name: value, one a line. {key} stands for the API key."), 50)
        self._body = text_box('{"repeat_penalty": 1.1}', 50)
        self._context = Number(_SMALLEST_CONTEXT - 1, 1e8, unset=_("automatic"))
        self._prices = Number(0, 1e6, 4), Number(0, 1e6, 4)
        self._prices[0].setAccessibleName(_("Price of a million tokens in"))
        self._prices[1].setAccessibleName(_("Price of a million tokens out"))
        self.unlisted = QCheckBox(_("The typed name is right although the server doesn't list it"))
        self._keyed: ServerTarget | None = None
        """The saved model whose key is in the keyring."""
        self.preset.activated.connect(self._apply_preset)

        basics, extras = Form(), Form()
        basics.add(_("Server"), self.preset)
        basics.add(_("Address"), self.address)
        basics.add(_("API key"), self.key)
        basics.add(_("Key variable"), self.key_env)
        extras.add(_("Protocol"), self._api)
        extras.add(_("Replicas"), self._replicas)
        extras.add(_("Extra headers"), self._headers)
        extras.add(_("Extra body fields"), self._body)
        extras.add(
            _("Context"), self._context, _("Set on Ollama; elsewhere, used if the server doesn't say.")
        )
        prices = row(
            self._prices[0], label(_("in"), "quiet"), self._prices[1], label(_("out"), "quiet"), STRETCH
        )
        extras.add(_("Price per million"), holder(prices))
        self.basics: QWidget = holder(basics)
        self.extras: QWidget = holder(column(extras, self.unlisted, STRETCH))

    @property
    def typed_key(self) -> str | None:
        return self.key.text().strip() or None

    def target(self, model: str = "") -> ServerTarget:
        """Raises BadInput for what can't be used."""
        urls = [
            self.address.text().strip() or self.address.placeholderText(),
            *re.findall(r"[^\s,]+", self._replicas.toPlainText()),
        ]
        price_in, price_out = (field.get() for field in self._prices)
        key_env = None if self.typed_key else self.key_env.text().strip() or None
        target = checked(
            ServerTarget(
                model=model,
                urls=tuple(urls),
                api=self._api.get(),
                preset=self.preset.get(),
                key_env=key_env,
                unlisted=self.unlisted.isChecked(),
                headers=parse_headers(self._headers.toPlainText().splitlines()),
                body=parse_body(self._body.toPlainText()),
                context=self._context.get(),
                prices=Prices(input=price_in, output=price_out) if price_in or price_out else None,
            )
        )
        # A stored key goes only where it went before. Another server needs it typed again.
        keyed = self._keyed
        if keyed and not key_env and _origins(target) <= _origins(keyed):
            return target.but(key_id=keyed.key_id)
        return target

    def put(self, target: ServerTarget) -> None:
        self.put_address(target)
        self._replicas.setPlainText("\n".join(target.urls[1:]))
        self.key_env.setText(target.key_env or "")
        self._headers.setPlainText("\n".join(f"{name}: {value}" for name, value in target.headers.items()))
        self._body.setPlainText(json.dumps(target.body, ensure_ascii=False) if target.body else "")
        self._context.put(target.context)
        self._prices[0].put(target.prices.input if target.prices else 0)
        self._prices[1].put(target.prices.output if target.prices else 0)
        self.unlisted.setChecked(target.unlisted)
        self._keyed = target if target.key_id else None
        if target.key_id:
            self.key.setPlaceholderText(_("In the keyring. Type it again if you change the address."))

    def put_address(self, target: ServerTarget) -> None:
        self.preset.put(target.preset)
        self.address.setText(target.urls[0])
        self._api.put(target.api)

    def _apply_preset(self) -> None:
        make = MAKES.get(self.preset.get() or "")
        self._api.put(make.api if make else Api.OPENAI)
        if make:
            self.address.setText(make.url)


def _origins(target: ServerTarget) -> set[tuple[str, str]]:
    return {urlsplit(url)[:2] for url in target.urls}
