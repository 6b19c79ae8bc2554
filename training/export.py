"""Write a trained reader as the files that ship: export.py FOLDER OUTPUT_FOLDER"""
import pathlib
import shutil
import sys

import torch
from onnxruntime import GraphOptimizationLevel, InferenceSession, SessionOptions
from onnxruntime.quantization import QuantType, quantize_dynamic

from network import ENCODER_WIDTH, LAYERS, WIDTH
from train import new_reader


class Step(torch.nn.Module):
    """One choice of the decoder. `past` holds the keys and values of the choices before it."""

    def __init__(self, decoder):
        super().__init__()
        self.decoder = decoder
        self.register_buffer("table", decoder.word_table().detach())

    def forward(self, chosen, memory, pointers, lexicon, summary, past):
        scores, seen = self.decoder(self.table, chosen, memory, pointers, lexicon, summary, past)
        return scores.softmax(-1), torch.cat(seen, -1)


def write(module, inputs, outputs, folder, output):
    """`inputs` and `outputs` give each tensor's name, and the name of its second size where that varies."""
    sizes = {name: {1: size} for name, size in [*((name, size) for name, (_, size) in inputs.items()), *outputs.items()] if size}
    full, small = folder / output.name, folder / f"small-{output.name}"
    torch.onnx.export(module, tuple(example for example, _ in inputs.values()), full, input_names=list(inputs),
                      output_names=list(outputs), dynamic_axes=sizes, opset_version=17, dynamo=False)
    quantize_dynamic(full, small, weight_type=QuantType.QInt8, per_channel=True, op_types_to_quantize=["MatMul", "Gather"],
                     extra_options={"MatMulConstBOnly": True})
    # Optimised here, so that no start of the product has to do it.
    options = SessionOptions()
    options.graph_optimization_level, options.optimized_model_filepath = GraphOptimizationLevel.ORT_ENABLE_EXTENDED, str(output)
    InferenceSession(small, options)


if __name__ == "__main__":
    folder, output = map(pathlib.Path, sys.argv[1:])
    reader = new_reader(folder)
    reader.load_state_dict(torch.load(folder / "checkpoint.pt")["reader"])
    reader.eval()
    ones = lambda count: torch.ones(1, count, dtype=torch.long)
    write(reader.encoder,
          {**{name: (ones(7), "pieces") for name in ("pieces", "flags", "hints")},
           **{name: (ones(5), "pointers") for name in ("pointerKinds", "pointerFirst", "pointerLast")}},
          {"memory": "pieces", "pointers": "pointers", "lexicon": "pieces", "summary": None}, folder, output / "encoder.onnx")
    write(Step(reader.decoder).eval(),
          {"chosen": (ones(1), None), "memory": (torch.ones(1, 7, 2 * LAYERS * WIDTH), "pieces"),
           "pointers": (torch.ones(1, 5, WIDTH), "pointers"), "lexicon": (torch.ones(1, 7, WIDTH + ENCODER_WIDTH), "pieces"),
           "summary": (torch.ones(1, 1, WIDTH), None), "past": (torch.ones(1, 3, 2 * LAYERS * WIDTH), "before")},
          {"probabilities": None, "seen": "after"}, folder, output / "decoder.onnx")
    shutil.copy(folder / "vocabulary.json", output / "vocabulary.weights.json")
