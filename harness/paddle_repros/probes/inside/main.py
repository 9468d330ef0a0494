"""Do the job in job.json, and write an answer to each of its tasks, one on each line."""

from __future__ import annotations

import json

from . import isolation, recording, surface, trials

_WORK = {"surface": surface.Work, "record": recording.Work, "trials": trials.Work}


def main() -> None:
    with open("job.json") as file:
        job = json.load(file)
    isolation.each(_WORK[job["work"]](job), job["alone"], job["seconds"])
