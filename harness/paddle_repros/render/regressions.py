"""A night's regressions: in its summary, as GitHub issues, and as data."""

from collections.abc import Iterator

from paddle_repros.model.build import Build
from paddle_repros.model.repro import digest_of
from paddle_repros.render import comparison
from paddle_repros.render.bisection import commit_range
from paddle_repros.render.markdown import fenced, link, markdown
from paddle_repros.render.results import repeat_command
from paddle_repros.workflows.night_regressions import Regression
from paddle_repros.workflows.nights import Nightly
from paddle_repros.workflows.notifying import Notice


def _build(build: Build | None) -> str:
    commit = f", commit {build.commit[:12]}" if build and build.commit else ""
    return markdown(f"{build}{commit}") if build else "not known"


def _error(found: Regression) -> str:
    result = found.result
    broken = result.workaround_symptom and not result.workaround_passed
    return result.seen + f"\nWith --workaround: {result.workaround}" * bool(broken)


def details(found: Regression) -> str:
    first = "First bad nightly" if found.bisected else "First seen on"
    facts = [f"Since the night of {found.since}", f"Last good: {_build(found.good)}"]
    facts.append(f"{first}: {_build(found.bad)}")
    if found.untried:
        facts.append(f"It may be earlier: {markdown(', '.join(found.untried))} gave no answer")
    if found.dependencies is not None:
        moved = markdown(", ".join(found.dependencies) or "a native library")
        facts.append(f"Caused by a dependency, and not by Paddle. What differs: {moved}")
    elif span := commit_range(found.good, found.bad):
        facts.append(f"Commits: {span}")
    if url := found.repro.issue.url:
        facts.append(
            f"Report: {link(found.repro.name, url.replace('//github.', '//redirect.github.'))}"
        )
    command = fenced(repeat_command(found.repro, found.env), "sh")
    return "\n\n".join(["\n".join(f"- {fact}" for fact in facts), fenced(_error(found)), command])


def title(found: Regression) -> str:
    return f"{found.repro.name} fails on {found.env.name}: {found.repro.issue.title}"


def data(found: Regression) -> dict[str, object]:
    return {
        "repro": found.repro.name,
        "env": found.env.name,
        "since": found.since,
        "good": found.good,
        "bad": found.bad,
        "bisected": found.bisected,
        "untried": found.untried,
        "commits": commit_range(found.good, found.bad),
        "dependencies": found.dependencies,
        "error": _error(found),
        "command": repeat_command(found.repro, found.env),
    }


def _subject(env: str, repro: str = "") -> str:
    return digest_of((env, repro))


def notices(nightly: Nightly) -> Iterator[Notice]:
    """One for each regression, and one for all that the probes find in a build."""
    for done in nightly.probes:
        if done.blockers:
            what = digest_of(sorted(found.id for found in done.blockers))
            heading = f"The probes find {comparison.verdict(done)} on {done.candidate}"
            yield Notice(_subject(done.candidate), what, heading, comparison.as_markdown(done))
    for found in nightly.regressions:
        subject = _subject(found.env.name, found.repro.name)
        yield Notice(subject, str(found.since), title(found), details(found))


def endings(nightly: Nightly) -> dict[str, str]:
    """For each subject that was measured tonight, what to say if it no longer stands."""
    date, found = nightly.told.night.date, {}
    for result in (result for result in nightly.results if result.outcome.ran):
        found[_subject(result.env, result.repro)] = (
            f"On the night of {date}: {result.outcome}, on {_build(result.build)}."
        )
    for done in nightly.probes:
        if done.whole and not done.problem:
            found[_subject(done.candidate)] = f"No difference blocks on the night of {date}."
    return found
