"""A gate's findings as text, Markdown and JUnit."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from xml.etree import ElementTree

from paddle_repros.core.gate import Change, Finding, Waiver, verdict
from paddle_repros.core.metadata import Issue
from paddle_repros.core.text import markdown, printable
from paddle_repros.errors import Exit

VERDICTS = {Exit.OK: "passed", Exit.SURPRISE: "blocked", Exit.NO_EVIDENCE: "evidence is missing"}
_COUNTED_ONLY = (Change.PASSES, Change.NOT_APPLICABLE)


@dataclass(frozen=True)
class GateReport:
    findings: Sequence[Finding]
    issues: Mapping[str, Issue]
    builds: Mapping[str, str]
    expired: Sequence[Waiver]

    @property
    def verdict(self) -> str:
        return VERDICTS[verdict(self.findings)]

    def _lines(
        self, escape: Callable[[str], str], name: Callable[[str], str], heading: str
    ) -> Iterator[str]:
        for pair in dict.fromkeys((f.candidate, f.baseline) for f in self.findings):
            candidate, baseline = (escape(f"{env} ({self.builds[env]})") for env in pair)
            yield f"\n{heading}{candidate} against {baseline}"
            for change in Change:
                group = [f for f in self.findings if (f.candidate, f.change) == (pair[0], change)]
                if not group:
                    continue
                blocks = "Blocking, " if any(f.status == Exit.SURPRISE for f in group) else ""
                title = (blocks + change).capitalize()
                yield f"\n{heading and '#' + heading}{title}: {len(group)}\n"
                if change == Change.MISSING:
                    reasons = dict.fromkeys(f.seen or "the run was cut short" for f in group)
                    yield from (f"- {escape(reason)}" for reason in reasons)
                elif change not in _COUNTED_ONLY:
                    yield from (f"- {name(f.repro)}: {escape(self._account(f))}" for f in group)
        for waiver in self.expired:
            yield f"\nThe waiver for {escape(str(waiver.repro))} expired on {waiver.expires}."

    def _account(self, finding: Finding) -> str:
        text = self.issues[finding.repro].title
        if finding.change.status != Exit.OK and finding.seen:
            text += f" ({finding.seen})"
        if waiver := finding.waiver:
            text += f". Waived until {waiver.expires}: {waiver.reason}"
        return text

    def text(self) -> str:
        lines = (
            "\n".join(self._lines(str, str, "")).replace("\n\n-", "\n-").replace("\n\n\n", "\n\n")
        )
        blockers = sorted({f.repro for f in self.findings if f.status == Exit.SURPRISE})
        by = f" by {', '.join(blockers)}" if blockers else ""
        return printable(f"{lines.strip()}\n\nGate: {self.verdict}{by}".strip())

    def markdown(self) -> str:
        def link(repro: str) -> str:
            return f"[{markdown(repro)}]({self.issues[repro].url})"

        lines = [f"# Release gate: {self.verdict}", *self._lines(markdown, link, "## ")]
        return "\n".join(lines).replace("\n\n\n", "\n\n").rstrip() + "\n"

    def junit(self) -> str:
        suite = ElementTree.Element("testsuite", name="paddle-repros gate")

        def add(group: str, name: str, status: Exit, message: str, skipped: bool = False) -> None:
            case = ElementTree.SubElement(suite, "testcase", classname=group, name=printable(name))
            tag = {Exit.SURPRISE: "failure", Exit.NO_EVIDENCE: "error"}.get(status)
            if tag or skipped:
                ElementTree.SubElement(case, tag or "skipped", message=printable(message))

        for f in self.findings:
            passed = f.change in (Change.PASSES, Change.FIXED)
            add(f.candidate, f.repro, f.status, f"{f.change}: {self._account(f)}", not passed)
        add("gate", "verdict", verdict(self.findings), self.verdict)
        suite.set("tests", str(len(suite)))
        for tag, count in (("failure", "failures"), ("error", "errors"), ("skipped", "skipped")):
            suite.set(count, str(len(suite.findall(f"*/{tag}"))))
        return ElementTree.tostring(suite, encoding="unicode") + "\n"
