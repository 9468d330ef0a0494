"""Training resumes from the program state that 1.8.5 saved: weights of 10, and a rate of 0.5."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.enable_static()
weight = paddle.create_parameter([2], "float32", attr=paddle.ParamAttr("weight"))
paddle.optimizer.SGD(0.5).minimize(paddle.sum(weight))
executor, program = paddle.static.Executor(), paddle.static.default_main_program()
executor.run(paddle.static.default_startup_program())

state = paddle.static.load_program_state("./checkpoint")
if "--workaround" in sys.argv:
    del state["learning_rate_0"]
paddle.static.set_program_state(program, state)
executor.run(program)
got = np.array(paddle.static.global_scope().find_var("weight").get_tensor())
assert np.allclose(got, 9.5), "training does not resume from the old weights: %s" % got
