"""zlib still decompresses after Paddle is imported."""

import os
import subprocess
import sys

import paddle

# The order of loading is the bug, so it takes an interpreter that has not loaded zlib yet.
order = "zlib, paddle" if "--workaround" in sys.argv else "paddle, zlib"
program = "import %s; print(zlib.decompress(zlib.compress(b'text' * 50)))" % order
child = subprocess.run([sys.executable, "-c", program], stdout=subprocess.PIPE)
if child.returncode < 0:
    os.kill(os.getpid(), -child.returncode)  # end as the child did
assert b"text" * 50 in child.stdout, "zlib does not return the bytes: %s" % child.stdout
got = (paddle.to_tensor([1.0, 2.0]) * 3).numpy()
assert got.tolist() == [3, 6], "wrong product: %s" % got
