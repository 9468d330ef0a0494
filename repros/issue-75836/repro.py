"""Importing Paddle on a machine without ccache does not warn about it."""

import os
import shutil
import sys
import warnings

os.mkdir("bin")  # the commands that the import runs, and no ccache
for command in filter(None, map(shutil.which, ["awk", "cat", "grep", "ldd", "which"])):
    os.symlink(command, "bin/" + os.path.basename(command))
os.environ["PATH"] = os.path.abspath("bin")
with warnings.catch_warnings(record=True) as caught:
    if "--workaround" in sys.argv:
        warnings.filterwarnings("ignore", "No ccache found")
    import paddle

said = [str(one.message) for one in caught if "ccache" in str(one.message)]
assert not said, "the import warns: %s" % said[0]
paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
got = (paddle.to_tensor([1.0, 2.0]) * 3).numpy()
assert got.tolist() == [3, 6], "wrong product: %s" % got
