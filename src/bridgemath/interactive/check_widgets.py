"""A quick check in a running notebook."""

from collections.abc import Sequence
from typing import Any, Protocol

import ipywidgets as w

from bridgemath.interactive.widget_parts import LABELLED, button, frame, rendered
from bridgemath.markup import Html, paragraph


# A quick check imports this module to show itself, so the module knows it by shape.
class Asking(Protocol):
    @property
    def options(self) -> Sequence[str]: ...
    def judge(self, typed: str) -> tuple[bool, str]: ...
    def asked(self) -> Html: ...
    def solution(self) -> Html: ...


def check_form(check: Asking) -> Any:
    verdict = w.HTML()

    def judge() -> None:
        typed = entry.value or ""
        verdict.value = rendered(paragraph(check.judge(typed)[1])) if typed.strip() else ""

    if check.options:
        entry = w.RadioButtons(options=check.options, value=None, layout={"width": "auto"})
        row = entry
    else:
        entry = w.Text(description="Your answer", continuous_update=False, **LABELLED)
        row = w.HBox([entry, button("Check", judge)])
    entry.observe(lambda _: judge(), "value")
    asked, solution = w.HTML(rendered(check.asked())), w.HTML(rendered(check.solution()))
    return frame(asked, row, verdict, solution)
