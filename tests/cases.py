"""Invented results in each state that the rules tell apart."""

from helpers import ANOTHER, FINISHED, HANG, SEGFAULT, raised, result

from paddle_repros.model.observation import Ending, Symptom

CELLS = {
    "pass": result("passed"),
    "bug": result("reproduced"),
    "bug2": result("reproduced", failure="KeyError: b", symptom=raised("KeyError", "b")),
    "crash": result("reproduced", failure="SIGSEGV", symptom=SEGFAULT.symptom),
    "hang": result("reproduced", failure="a hang", symptom=HANG.symptom),
    "flaky bug": result("flaky", failure="ValueError: boom"),
    "worked round": result("reproduced", workaround="passed", workaround_symptom=FINISHED.symptom),
    "not worked round": result(
        "reproduced", workaround=str(ANOTHER), workaround_symptom=ANOTHER.symptom
    ),
    "workaround crashes": result(
        "reproduced", workaround="SIGSEGV", workaround_symptom=SEGFAULT.symptom
    ),
    "other": result("other-failure", symptom=raised("KeyError", "key 1")),
    "other9": result("other-failure", symptom=raised("KeyError", "key 9")),
    "another": result("other-failure", symptom=raised("TypeError", "key 1")),
    "abort": result("other-failure", symptom=Symptom(Ending.SIGNAL, "SIGABRT")),
    "masked": result("other-failure", symptom=raised("OSError", "c"), mask="OSError: c"),
    "masked2": result("other-failure", symptom=raised("OSError", "d"), mask="OSError: d"),
    "n/a": result("not-applicable"),
    "unavailable": result("unavailable", seen="no engine"),
    "not run": result("not-run"),
}
