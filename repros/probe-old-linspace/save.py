import numpy as np
from paddle import fluid
from paddle.fluid import layers

twice = fluid.initializer.NumpyArrayInitializer(2 * np.eye(4, dtype="float32"))
x = fluid.data("x", [2, 4], "float32")
doubled = layers.matmul(x, layers.create_parameter([4, 4], "float32", default_initializer=twice))
out = layers.concat([doubled, layers.reshape(layers.linspace(1, 4, 4, "float32"), [1, 4])])
executor = fluid.Executor(fluid.CPUPlace())
executor.run(fluid.default_startup_program())
fluid.io.save_inference_model("model", ["x"], [out], executor, None, "net.pdmodel", "net.pdiparams")
