"""What `new` found in a report, and what to do next."""

import shlex

import msgspec

from paddle_repros.model.text import printable
from paddle_repros.storage.discovery import SCRIPT
from paddle_repros.workflows.drafting import Drafted

_WANTED = ("title", "reported-on", "python", "cuda", "error", "code")


def account(done: Drafted) -> str:
    found = msgspec.to_builtins(done.draft)
    if done.code:
        found["code"] = f"{len(done.code.splitlines())} lines"
    lines = [f"Drafted {done.folder}", *(f"  {key}: {value}" for key, value in found.items())]
    if missing := [key for key in _WANTED if key not in found]:
        lines.append(f"Not found: {', '.join(missing)}")
    titled = "" if done.draft.title else ' --title "what goes wrong"'
    lines += [
        f"\nRewrite {SCRIPT} to check the right behaviour, then run:",
        f"  paddle-repros try {shlex.quote(str(done.folder))} --save{titled}",
    ]
    return printable("\n".join(lines))
