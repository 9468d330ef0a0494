import numpy as np
from paddle import fluid
from paddle.fluid import layers

random, place = np.random.RandomState(0), fluid.CPUPlace()
x = random.randn(2, 5, 8).astype("float32")
data = fluid.data("x", (None, *x.shape[1:]), x.dtype)
q, k, v = (layers.reshape(layers.fc(data, 8, 2), [0, 0, 2, 4]) for _ in range(3))
q, k, v = (layers.transpose(heads, [0, 2, 1, 3]) for heads in (q, k, v))
mixed = layers.matmul(layers.softmax(layers.matmul(q, k, transpose_y=True, alpha=0.5)), v)
mixed = layers.reshape(layers.transpose(mixed, [0, 2, 1, 3]), [0, 0, 8])
hidden = layers.layer_norm(data + layers.fc(mixed, 8, 2), begin_norm_axis=2)
out = hidden + layers.fc(layers.fc(hidden, 16, 2, act="relu"), 8, 2)
out = layers.layer_norm(out, begin_norm_axis=2)
for weight in fluid.default_main_program().global_block().all_parameters():
    value = random.uniform(-0.5, 0.5, weight.shape).astype("float32")
    fluid.global_scope().var(weight.name).get_tensor().set(value, place)
executor = fluid.Executor(place)
fluid.io.save_inference_model("model", ["x"], [out], executor, None, "net.pdmodel", "net.pdiparams")
np.save("x.npy", x)
np.save("y.npy", executor.run(feed={"x": x}, fetch_list=[out])[0])
