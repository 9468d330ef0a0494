"""`python -c THIS`: print which Python this is, and where its Paddle is, without importing that."""

import os
import sys


def package():
    # type: () -> str
    del sys.path[0]  # the working folder
    try:
        if sys.version_info[0] > 2:
            origin = __import__("importlib.util").util.find_spec("paddle").origin
            return os.path.dirname(origin) if os.path.isfile(origin) else ""
        return str(__import__("imp").find_module("paddle")[1])
    except (ImportError, AttributeError, TypeError):
        return ""


if __name__ == "__main__":
    site = sys.modules["site"]
    user = site.USER_BASE if site.ENABLE_USER_SITE else ""
    words = [sys.executable, "%d.%d" % sys.version_info[:2], package(), user]
    sys.stdout.write("\0".join(["", "paddle-repros"] + words + sys.path))
