"""Paddle can be imported with the system's C library, which must be glibc 2.34 or later."""

import subprocess
import sys

import paddle

# An environment may bring an older C library. Start again with the system's.
libraries = sys.base_prefix + "/lib"
loader = ["/lib64/ld-linux-x86-64.so.2", "--inhibit-rpath", "", "--library-path", libraries]
child = subprocess.run(loader + [sys.executable, "-c", "import paddle"], stderr=subprocess.PIPE)
if child.returncode:
    raise ImportError(child.stderr.decode().strip().splitlines()[-1])
got = (paddle.to_tensor([1.0, 2.0]) * 3).numpy()
assert got.tolist() == [3, 6], "wrong product: %s" % got
