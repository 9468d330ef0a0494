"""JUnit XML."""

from collections.abc import Iterable
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from paddle_repros.model.text import printable

Tag = Literal["failure", "error", "skipped"]


class Case(NamedTuple):
    group: str
    name: str
    tag: Tag | None = None
    message: str = ""
    text: str = ""
    seconds: float = 0


def suite(name: str, cases: Iterable[Case]) -> str:
    root = ElementTree.Element("testsuite", name=name)
    for case in cases:
        names = {"classname": printable(case.group), "name": printable(case.name)}
        element = ElementTree.SubElement(root, "testcase", names, time=f"{case.seconds:.3f}")
        if case.tag:
            inner = ElementTree.SubElement(element, case.tag, message=printable(case.message))
            inner.text = printable(case.text) or None
    root.set("tests", str(len(root)))
    for tag, count in (("failure", "failures"), ("error", "errors"), ("skipped", "skipped")):
        root.set(count, str(len(root.findall(f"*/{tag}"))))
    return ElementTree.tostring(root, encoding="unicode") + "\n"


def suites(name: str, cases: Iterable[Case]) -> str:
    """In the wrapping that pytest gives it."""
    return f'<?xml version="1.0" encoding="utf-8"?><testsuites>{suite(name, cases)}</testsuites>\n'
