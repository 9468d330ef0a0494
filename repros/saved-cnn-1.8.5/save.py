import numpy as np
from paddle import fluid
from paddle.fluid import layers

random, place = np.random.RandomState(0), fluid.CPUPlace()
x = random.randn(2, 3, 8, 8).astype("float32")
data = fluid.data("x", (None, *x.shape[1:]), x.dtype)
features = layers.batch_norm(layers.conv2d(data, 4, 3, padding=1), "relu", is_test=True)
out = layers.fc(layers.pool2d(features, 2, pool_stride=2), 4)
for weight in fluid.default_main_program().global_block().all_parameters():
    value = random.uniform(-0.5, 0.5, weight.shape).astype("float32")
    value += weight.name == "batch_norm_0.w_2"  # the variance must be positive
    fluid.global_scope().var(weight.name).get_tensor().set(value, place)
executor = fluid.Executor(place)
fluid.io.save_inference_model("model", ["x"], [out], executor, None, "net.pdmodel", "net.pdiparams")
np.save("x.npy", x)
np.save("y.npy", executor.run(feed={"x": x}, fetch_list=[out])[0])
