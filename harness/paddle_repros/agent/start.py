"""`python start.py TMP [ORDER]`: run the agent from a copy of this package.

Every Python that a repro starts imports the copy, under a name that no helper module has. So no
bytecode is written beside the original, which may belong to an installed package.
"""

import os
import sys

_PACKAGE = "paddle_repros_agent"


def main():
    # type: () -> None
    here = os.path.dirname(os.path.abspath(__file__))
    root = os.path.join(sys.argv[1], "paddle-repros-%d" % hash(os.urandom(16)))
    os.mkdir(root, 0o700)
    os.makedirs("%s/site/%s" % (root, _PACKAGE))
    for name in (name for name in os.listdir(here) if name.endswith(".py")):
        with open(os.path.join(here, name), "rb") as original:
            source = original.read()
        with open("%s/site/%s/%s" % (root, _PACKAGE, name), "wb") as copy:
            copy.write(source)
    with open(root + "/site/sitecustomize.py", "w") as hook:
        hook.write("from %s import watch\nwatch.install()\n" % _PACKAGE)
    sys.path[0] = root + "/site"
    if sys.argv[2:]:
        __import__(_PACKAGE + ".foreground", fromlist=["main"]).main(sys.argv[2])
    else:
        __import__(_PACKAGE + ".keeper", fromlist=["keep"]).keep()


if __name__ == "__main__":
    main()
