"""Mutation-test `rules/` with mutmut, which wants a `src` layout and so works on a copy."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from paddle_repros.storage import paths

FLOOR = 0.9
SETTINGS = """\
[tool.mutmut]
source_paths = ["src/paddle_repros"]
only_mutate = ["src/paddle_repros/rules/*"]
also_copy = ["matrices"]
pytest_add_cli_args_test_selection = ["tests/rules"]

[tool.pytest.ini_options]
pythonpath = ["tests"]
addopts = ["-pno:paddle_repros"]
"""


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        shutil.copytree(paths.PACKAGE, work / "src/paddle_repros")
        for name in ("matrices", "tests"):
            shutil.copytree(paths.ROOT / name, work / name)
        (work / "pyproject.toml").write_text(SETTINGS)

        def mutmut(*args: str) -> str:
            command = [sys.executable, "-m", "mutmut", *args]
            return subprocess.check_output(command, cwd=work, text=True)

        mutmut("run")
        for line in mutmut("results").splitlines():
            print(mutmut("show", line.split(":")[0].strip()))
        mutmut("export-cicd-stats")
        counts = json.loads((work / "mutants/mutmut-cicd-stats.json").read_text())
    killed, total = counts["killed"] + counts["timeout"], counts["total"]
    print(f"{killed} of {total} mutants killed ({killed / total:.1%})")
    return int(killed < FLOOR * total)


if __name__ == "__main__":
    sys.exit(main())
