"""Reads a page's main form as a browser would: what it offers, and what it would send."""

from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Control:
    kind: str
    """An input's type, or "select" or "textarea"."""
    offered: list[str] = field(default_factory=list)
    sent: list[str] = field(default_factory=list)


class Form(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.controls, self._is_inside, self._open = {}, False, None
        self.feed(page)

    def values(self):
        """Return what the form sends if nothing is changed."""
        return {name: list(each.sent) for name, each in self.controls.items() if each.sent}

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        is_control = "name" in attrs and (self._is_inside or "form" in attrs)
        if tag == "form":
            self._is_inside = "chooser" in attrs.get("class", "")
        elif tag == "option" and self._open:
            value = attrs.get("value", "")
            if "selected" in attrs or not self._open.offered:
                self._open.sent = [value]
            self._open.offered.append(value)
        elif is_control and tag in ("select", "textarea"):
            self._open = self.controls[attrs["name"]] = Control(tag, sent=[""])
        elif is_control and tag == "input" and "disabled" not in attrs:
            self._add_input(attrs)

    def _add_input(self, attrs):
        control = self.controls.setdefault(attrs["name"], Control(attrs["type"]))
        if control.kind in ("radio", "checkbox"):
            control.offered.append(attrs.get("value", "on"))
            if "checked" in attrs:
                control.sent.append(control.offered[-1])
        elif control.kind != "file":
            control.sent = [attrs.get("value", "")]

    def handle_data(self, data):
        if self._open and self._open.kind == "textarea":
            self._open.sent = [data.removeprefix("\n")]

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None
