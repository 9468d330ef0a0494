"""Paddle can be imported on a system that has no OpenSSL 1.1, such as Ubuntu 22.04."""

import glob
import os
import subprocess
import sys

import paddle

# Start this interpreter again with its own libraries, less OpenSSL 1.1.
os.mkdir("lib")
for path in glob.glob(sys.base_prefix + "/lib/*.so*"):
    if not path.endswith("libssl.so.1.1"):
        os.symlink(path, "lib/" + os.path.basename(path))
loader = ["/lib64/ld-linux-x86-64.so.2", "--inhibit-rpath", "", "--library-path", "lib"]
child = subprocess.run(loader + [sys.executable, "-c", "import paddle"], stderr=subprocess.PIPE)
if child.returncode:
    raise ImportError(child.stderr.decode().strip().splitlines()[-1])
got = (paddle.to_tensor([1.0, 2.0]) * 3).numpy()
assert got.tolist() == [3, 6], "wrong product: %s" % got
