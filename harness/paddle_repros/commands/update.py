"""`paddle-repros update` and `paddle-repros check`: metadata against recorded results."""

from paddle_repros import paths
from paddle_repros.commands import options
from paddle_repros.errors import Exit


def update(
    issues: options.Issues = None, repros: options.Repros = paths.REPROS, jobs: options.Jobs = None
) -> int:
    """Rewrite `affected` from recorded results, confirming each boundary in a new process."""
    from msgspec.structs import replace

    from paddle_repros import corpus
    from paddle_repros.core.timeline import affected_text
    from paddle_repros.metadata_text import rewrite_affected
    from paddle_repros.running.session import Workers
    from paddle_repros.tracking import update as updating
    from paddle_repros.tracking.store import Store

    chosen, store = corpus.select(repros, issues or ()), Store(repros)
    updating.confirm_boundaries(chosen, store, Workers(jobs))
    changed = unknown = 0
    for repro in chosen:
        results = store.current(repro)
        if not updating.evidence_in(results):
            print(f"{repro.name}: no current result shows it present or absent; use `run --record`")
            unknown += 1
        elif doubtful := updating.unconfirmed(results):
            print(f"{repro.name}: left as it is; could not confirm {', '.join(sorted(doubtful))}")
            unknown += 1
        elif (ranges := updating.new_ranges(repro, results)) is not None:
            rewrite_affected(repro, ranges)
            now = replace(repro.issue, affected=tuple(ranges))
            print(f"{repro.name}: {affected_text(repro.issue)} -> {affected_text(now)}")
            changed += 1
    print(f"{changed} of {len(chosen)} repros changed")
    return Exit.NO_EVIDENCE if unknown or not chosen else Exit.OK


def check(issues: options.Issues = None, repros: options.Repros = paths.REPROS) -> int:
    """Check each repro's metadata, and that its recorded results agree with it. Runs nothing."""
    from paddle_repros import corpus
    from paddle_repros.core.outcomes import Outcome, expected_outcome
    from paddle_repros.core.text import printable
    from paddle_repros.envs import matrix
    from paddle_repros.tracking.store import Store

    chosen, store = corpus.select(repros, issues or ()), Store(repros)
    releases = [env.name for env in matrix.releases()]
    disagreeing = incomplete = 0
    for repro in chosen:
        results = store.current(repro)
        for result in (result for result in results.values() if result.surprise):
            seen = f"{result.outcome} ({result.seen})" if result.seen else result.outcome
            if result.outcome == result.expected and result.shows_bug:
                seen = f"workaround {result.workaround or 'not run'}"
            print(printable(f"{repro.name} on {result.env}: expected {result.expected}, {seen}"))
            disagreeing += 1
        wanted = (v for v in releases if expected_outcome(repro.issue, v) != Outcome.NOT_APPLICABLE)
        if missing := [version for version in wanted if version not in results]:
            print(
                f"{repro.name}: {len(missing)} releases have no current result, from {missing[0]}"
            )
            incomplete += 1
    print(f"{len(chosen)} repros: {disagreeing} cells disagree, {incomplete} repros lack results")
    if disagreeing:
        return Exit.SURPRISE
    return Exit.NO_EVIDENCE if incomplete or not chosen else Exit.OK
