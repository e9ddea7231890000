"""How a GGUF file is served."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.core.targets import GgufTarget, KvCache
from zxdesk.ui.widgets.basics import button, column, label
from zxdesk.ui.widgets.dialogs import Dialog
from zxdesk.ui.widgets.fields import Choice, Form, Number

_SMALLEST_CONTEXT = 256


def edit_file_options(parent: QWidget, target: GgufTarget, on_saved: Callable[[GgufTarget], object]) -> None:
    dialog, form, automatic = Dialog(parent, _("Edit model")), Form(), _("automatic")
    layers, context = Number(-1, 999, unset=automatic), Number(_SMALLEST_CONTEXT - 1, 1e8, unset=automatic)
    cache = Choice[KvCache]({"f16": "f16", "q8_0": "q8_0", "q4_0": "q4_0"})
    layers.put(target.gpu_layers)
    context.put(target.context)
    cache.put(target.kv_cache)
    form.add(_("GPU layers"), layers, _("Automatic offloads what fits. 0 uses the CPU alone."))
    form.add(_("KV cache"), cache, _("Less precision saves memory, and can change answers."))
    form.add(_("Context"), context, _("Automatic gives each run what it needs."))
    save = button(_("Save"), dialog.accept, "primary")
    heading = column(label(target.label, "heading", wrap=True), label(target.path, "quiet", wrap=True), gap=2)
    dialog.fill(
        column(heading, form, gap=12), button(_("Cancel"), dialog.reject), save, default=save, width=620
    )
    dialog.accepted.connect(
        lambda: on_saved(target.but(gpu_layers=layers.get(), kv_cache=cache.get(), context=context.get()))
    )
    dialog.open()
