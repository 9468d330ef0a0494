"""A DataLoader yields its batches also when the samples are only strings."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Words(paddle.io.Dataset):
    def __len__(self):
        return 4

    def __getitem__(self, i):
        return "abcd"[i]


def collate(words):
    batch = {"words": words}
    if "--workaround" in sys.argv:
        batch["unused"] = np.zeros(1, "float32")
    return batch


def count(words):
    return (np.float32([len(words)]),)


counted = paddle.io.DataLoader(Words(), batch_size=3, collate_fn=count)
sizes = [batch[0].numpy().item() for batch in counted]
assert sizes == [3, 1], "wrong batches of arrays: %s" % sizes

loader = paddle.io.DataLoader(Words(), batch_size=2, collate_fn=collate)
got = [list(batch["words"]) for batch in loader]
assert got == [["a", "b"], ["c", "d"]], "batches without a tensor are lost: %s" % got
