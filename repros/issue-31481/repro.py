"""DataLoader batches samples that are dictionaries."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Samples(paddle.io.Dataset):
    def __len__(self):
        return 2

    def __getitem__(self, i):
        return {
            "image": np.full(3, i + 1, "float32"),
            "label": np.array([i + 5], "int64"),
            "name": "sample %d" % i,
            "width": i + 30,
        }


(batch,) = list(paddle.io.DataLoader(Samples(), batch_size=2, return_list=True))
assert isinstance(batch, dict), "the batch is not a dictionary: %s" % type(batch)
assert np.array_equal(batch["image"].numpy(), [[1] * 3, [2] * 3]), "wrong images: %s" % batch
assert np.array_equal(batch["label"].numpy(), [[5], [6]]), "wrong labels: %s" % batch
assert list(batch["name"]) == ["sample 0", "sample 1"], "wrong names: %s" % batch
assert np.array_equal(batch["width"].numpy(), [30, 31]), "wrong widths: %s" % batch
