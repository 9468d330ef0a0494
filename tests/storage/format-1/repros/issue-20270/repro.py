"""A program saved before 1.5, whose reshape2 has no ShapeTensor input, can still be trained."""

import os
import sys

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    static, ops, root = paddle.static, paddle, paddle
else:
    import paddle.fluid as fluid

    static, ops, root = fluid, fluid.layers, fluid
place = root.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else root.CPUPlace()
proto = (getattr(paddle, "base", None) or paddle.fluid).proto.framework_pb2

weight = ops.create_parameter([2, 2], "float32", name="weight")
loss = ops.mean(ops.reshape(weight, [4]))
saved = proto.ProgramDesc.FromString(loss.block.program.desc.serialize_to_string())
reshape = saved.blocks[0].ops[0]
for slot in [slot for slot in reshape.inputs if slot.parameter == "ShapeTensor"]:
    reshape.inputs.remove(slot)

program = static.Program.parse_from_string(saved.SerializeToString())
block = program.global_block()
if "--workaround" in sys.argv:
    block.ops[0].desc.set_input("ShapeTensor", [])
block.create_parameter(name=weight.name, shape=[2, 2], dtype="float32")
with static.program_guard(program):
    root.optimizer.SGD(0.1).minimize(block.var(loss.name))

static.Executor(place).run(static.default_startup_program())
(got,) = static.Executor(place).run(program, fetch_list=[weight.name + "@GRAD"])
assert np.allclose(got, 0.25), "wrong gradient: %s" % got
