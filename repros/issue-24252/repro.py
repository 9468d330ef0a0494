"""The load layer reads a saved variable into its output."""

import os
import sys
import tempfile

import paddle
from paddle import fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()

folder = tempfile.mkdtemp()
path = os.path.join(folder, "w")
exe = fluid.Executor(place)
sevens = fluid.initializer.Constant(7.0)
fluid.layers.create_parameter([2], "float32", name="w", default_initializer=sevens)
exe.run(fluid.default_startup_program())
fluid.io.save_persistables(exe, folder)

with fluid.program_guard(fluid.Program(), fluid.Program()):
    out = fluid.layers.create_tensor("float32")
    if "--workaround" in sys.argv:
        out.block.append_op(type="load", outputs={"Out": out}, attrs={"file_path": path})
    else:
        fluid.layers.load(out, path)
    got = exe.run(fetch_list=[out])[0].tolist()
assert got == [7, 7], "wrong loaded value: %s" % got
