"""What a night changed, as Markdown (which also reads well in a terminal) and JSON."""

from paddle_repros.model.result import Outcome
from paddle_repros.render.documents import document
from paddle_repros.render.markdown import markdown
from paddle_repros.render.words import overnight
from paddle_repros.workflows.nights import Nightly


def account(nightly: Nightly) -> str:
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
        lines.append(f"Left out, as no --env names it: {env}, with {count} surprises.")
    if nightly.index_problem:
        lines.append(f"Could not look for new releases: {nightly.index_problem}")
    bullets = [f"- {markdown(line)}" for line in lines] or ["Nothing changed."]
    notes = [f"\nCells that differ from issue.toml: {len(surprises)}."] if surprises else []
    if nightly.drafts:
        notes.append(f"\nLeft out, as still drafts: {markdown(', '.join(nightly.drafts))}")
    return "\n".join([f"# Night of {told.night.date}", "", *bullets, *notes]) + "\n"


def json(nightly: Nightly) -> str:
    turns = nightly.told.turns
    changes = [{"env": t.env, "repro": t.repro, "what": overnight(t.change)} for t in turns]
    return document({"changes": changes, "results": nightly.results})
