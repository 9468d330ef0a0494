"""`paddle-repros bisect`."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from paddle_repros import paths
from paddle_repros.commands import options
from paddle_repros.errors import Exit, InputError


def bisect(
    issue: Annotated[str, Argument(metavar="ISSUE", help="issue-N or N.")],
    repros: options.Repros = paths.REPROS,
    matrix: options.Matrix = None,
    env: options.Envs = None,
    wheel: options.Wheels = None,
    wheels: Annotated[
        Path | None, Option(metavar="FILE", help="Wheels, one on each line, oldest first.")
    ] = None,
    json: options.Json = None,
) -> int:
    """Find where a bug comes or goes: among all releases, or the builds given, oldest first."""
    from paddle_repros import corpus, files
    from paddle_repros.core.versions import release
    from paddle_repros.envs.selection import unresolved
    from paddle_repros.tracking.bisecting import Bisection

    files.check_writable(json)
    (repro,) = corpus.select(repros, [issue])
    lines = (line.strip() for line in files.read_text(wheels).splitlines()) if wheels else ()
    given = [*(wheel or ()), *(line for line in lines if line and not line.startswith("#"))]
    envs = unresolved(matrix or (None if env or given or wheels else "releases"), env or (), given)
    envs = [e for e in envs if e.version is None or e.version in repro.issue.applies]
    if len(envs) < 2 or (wheels and not given):
        raise InputError(f"{repro.name}: a bisection needs two builds that it applies to")

    known = [env for env in envs if env.version]
    for earlier, later in pairwise(known):
        if release(str(earlier.version)) > release(str(later.version)):
            raise InputError(f"{earlier.name} comes before {later.name}; list builds oldest first")

    bisection = Bisection(repro, envs)
    found = bisection.search()
    confirmed = found is not None and bisection.confirms(found)
    if json:
        boundary = None
        if found and confirmed:
            sides = {"before": envs[found.before].name, "after": envs[found.after].name}
            boundary = {**sides, "introduced": found.introduced}
        files.write_json(json, {"boundary": boundary, "results": list(bisection.results.values())})
    if found and confirmed:
        print(bisection.comment(found))
        return Exit.OK
    if found:
        print("No boundary: a second run disagreed with the first. Set `flaky` in issue.toml.")
    else:
        print("No boundary found: no two builds that were run disagree. One between them may.")
    return Exit.NO_EVIDENCE
