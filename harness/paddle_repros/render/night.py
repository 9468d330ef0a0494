"""What a night changed, as Markdown (which also reads well in a terminal) and JSON."""

from paddle_repros.model.result import Outcome
from paddle_repros.render import comparison
from paddle_repros.render.documents import document
from paddle_repros.render.markdown import markdown
from paddle_repros.render.words import overnight
from paddle_repros.workflows.nights import Nightly


def _account(nightly: Nightly) -> str:
    told, results = nightly.told, nightly.results
    titles = {repro.name: repro.issue.title for repro in nightly.repros}
    surprises, first_seen = [r for r in results if r.surprise], set(told.first_seen)
    reasons = {r.env: r.seen for r in results if r.outcome == Outcome.UNAVAILABLE}
    changes = [(turn.repro, turn.env, overnight(turn.change)) for turn in told.turns]
    # With no earlier night to compare with, the metadata is all that a cell can differ from.
    changes += [
        (r.repro, r.env, f"{r.surprise}, against issue.toml")
        for r in surprises
        if (r.env, r.repro) in first_seen
    ]
    lines = [f"New build of {env}: {build}" for env, build in told.builds.items()]
    lines += [f"{repro} on {env}: {what}. {titles[repro]}" for repro, env, what in changes]
    lines += [
        f"Not run on {env}: {count} cells. {reasons.get(env, 'No job reported them.')}"
        for env, count in told.night.gaps.items()
    ]
    lines += [f"Release {v} is not in matrices/releases.toml." for v in nightly.unlisted]
    for env in dict.fromkeys(result.env for result in nightly.unasked):
        count = sum(bool(r.surprise) for r in nightly.unasked if r.env == env)
        lacked = any(r.outcome == Outcome.UNAVAILABLE for r in nightly.unasked if r.env == env)
        how = "which was unavailable" if lacked else f"with {count} surprises"
        lines.append(f"Left out, as no --env names it: {env}, {how}.")
    if nightly.index_problem:
        lines.append(f"Could not look for new releases: {nightly.index_problem}")
    if any(done.too_old for done in nightly.probes):
        lines.append("A build is too old for the probes, so it rests on the repros alone.")
    quiet = "No repro changed." if nightly.probes else "Nothing changed."
    bullets = [f"- {markdown(line)}" for line in lines] or [quiet]
    notes = [f"\nCells that differ from issue.toml: {len(surprises)}."] if surprises else []
    if nightly.drafts:
        notes.append(f"\nLeft out, as still drafts: {markdown(', '.join(nightly.drafts))}")
    return "\n".join([f"# Night of {told.night.date}", "", *bullets, *notes]) + "\n"


def text(nightly: Nightly) -> str:
    return "\n".join([_account(nightly), *map(comparison.as_text, nightly.probes)])


def markdown_account(nightly: Nightly) -> str:
    return "\n".join([_account(nightly), *map(comparison.as_markdown, nightly.probes)])


def json(nightly: Nightly) -> str:
    turns = nightly.told.turns
    changes = [{"env": t.env, "repro": t.repro, "what": overnight(t.change)} for t in turns]
    return document({"changes": changes, "results": nightly.results, "probes": nightly.probes})
