import numpy as np
from paddle import fluid
from paddle.fluid import layers

random, place = np.random.RandomState(0), fluid.CPUPlace()
x = random.randn(3, 8).astype("float32")
data = fluid.data("x", (None, *x.shape[1:]), x.dtype)
out = layers.fc(layers.fc(data, 16, act="relu"), 4)
for weight in fluid.default_main_program().global_block().all_parameters():
    value = random.uniform(-0.5, 0.5, weight.shape).astype("float32")
    fluid.global_scope().var(weight.name).get_tensor().set(value, place)
executor = fluid.Executor(place)
fluid.io.save_inference_model("model", ["x"], [out], executor, None, "net.pdmodel", "net.pdiparams")
np.save("x.npy", x)
np.save("y.npy", executor.run(feed={"x": x}, fetch_list=[out])[0])
