"""Choosing a tool and giving its arguments, in a form made from its schema or as JSON."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from zxdesk.core.errors import BadInput
from zxdesk.core.evidence import Tool
from zxdesk.core.i18n import _
from zxdesk.reports import labels
from zxdesk.ui.widgets.basics import STRETCH, button, column, label, row, scrolled, set_tone, tool_tip
from zxdesk.ui.widgets.fields import Choice, line_edit
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.workbench.tool_forms import Parameter, arguments_from, as_object, parameters_of


class ToolForm(QWidget):
    def __init__(self, on_call: Callable[[str, str], None]) -> None:
        """`on_call` is given the tool's name and the arguments' text."""
        super().__init__()
        self._on_call = on_call
        self._tools: dict[str, Tool] = {}
        self._fields: dict[str, QLineEdit | Choice[str]] = {}
        self._chooser = Choice[str]()
        self._chooser.setAccessibleName(_("Tool"))
        self._chooser.setMinimumContentsLength(10)
        self._chooser.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._chooser.activated.connect(self._show_tool)
        self._description, self._problem = label(role="quiet", wrap=True, selectable=True), label(wrap=True)
        set_tone(self._problem, "error")
        self._rows = QFormLayout()
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._form = scrolled(column(self._description, self._rows, STRETCH))
        self._json = QPlainTextEdit()
        self._json.setAccessibleName(_("Arguments as JSON"))
        self._json.setTabChangesFocus(True)
        self._json.hide()
        self._as_json = QCheckBox(_("As JSON"))
        self._as_json.clicked.connect(self._switch)
        self._call_button = button(_("Call"), self._call, "primary")
        body = column(self._form, self._json)
        top = row(label(_("Call a tool"), "strong"), self._chooser, grow=self._chooser)
        self.setLayout(
            column(top, body, self._problem, row(self._as_json, STRETCH, self._call_button), grow=body)
        )
        FirstFocus(self, lambda: self._chooser)

    def offer(self, tools: Sequence[Tool]) -> None:
        """What was typed stays while the tools do, as a call is often repeated with one change."""
        if list(self._tools.values()) != list(tools):
            self._tools = {tool.name: tool for tool in tools}
            self._chooser.offer({name: name for name in self._tools})
            if tools:
                self._show_tool()

    @property
    def _tool(self) -> Tool:
        return self._tools[self._chooser.get()]

    def _show_tool(self) -> None:
        while self._rows.rowCount():
            self._rows.removeRow(0)
        self._description.setText(self._tool.description)
        self._fields = {each.name: self._add_field(each) for each in parameters_of(self._tool)}
        self._json.setPlainText("{}")
        self._say("")

    def _add_field(self, parameter: Parameter) -> QLineEdit | Choice[str]:
        field: QLineEdit | Choice[str]
        optional = None if parameter.required else _("optional")
        if parameter.choices:
            field = Choice[str]({"": optional or ""} | {each: each for each in parameter.choices})
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        else:
            field = line_edit(labels.joined(optional, parameter.description or parameter.form))
            field.returnPressed.connect(self._call)
        field.setAccessibleName(parameter.name)
        field.setAccessibleDescription(parameter.description)
        field.setToolTip(tool_tip(labels.joined(parameter.form, parameter.description)))
        self._rows.addRow(label(parameter.name), field)
        return field

    def _typed(self, indent: int | None = None) -> str | None:
        texts = {
            name: each.get() if isinstance(each, Choice) else each.text()
            for name, each in self._fields.items()
        }
        try:
            arguments = arguments_from(self._tool, texts, indent)
        except BadInput as error:
            self._say(str(error.message))
            return None
        self._say("")
        return arguments

    def _switch(self, as_json: bool) -> None:
        if as_json:
            self._json.setPlainText(self._typed(indent=2) or "{}")
        elif (arguments := as_object(self._json.toPlainText())) is not None:
            for parameter in parameters_of(self._tool):
                text = parameter.text_of(arguments[parameter.name]) if parameter.name in arguments else ""
                field = self._fields[parameter.name]
                (field.put if isinstance(field, Choice) else field.setText)(text)
        self._say("")
        self._form.setVisible(not as_json)
        self._json.setVisible(as_json)

    def _call(self) -> None:
        arguments = self._json.toPlainText() if self._as_json.isChecked() else self._typed()
        if arguments is not None:
            self._on_call(self._tool.name, arguments)

    def _say(self, problem: str) -> None:
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))
