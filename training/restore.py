"""Load exported weights back into the network, so that training can go on from the files that ship."""
import json

import onnx
import torch
from onnx import numpy_helper


def stored_in(path):
    """The file's tensors as floats, under the names that the network gives them."""
    graph = onnx.load(path).graph
    raw = {each.name: torch.tensor(numpy_helper.to_array(each)).float() for each in graph.initializer}
    packed = [name.removesuffix("_quantized") for name in raw if name.endswith("_quantized")]
    tensors = raw | {name: (raw[f"{name}_quantized"] - raw[f"{name}_zero_point"]) * raw[f"{name}_scale"] for name in packed}
    # Export renames a layer's matrix, but the node that uses it keeps the layer's path.
    for node in graph.node:
        if node.op_type in ("DynamicQuantizeMatMul", "MatMulIntegerToFloat"):
            tensors[".".join([*node.name.split("/")[1:-1], "weight"])] = tensors[node.input[1].removesuffix("_quantized")].T
    return tensors


@torch.no_grad()
def restore(reader, words, folder):
    """Takes over what was learned from the export in `folder`. A word that is new since then starts from its spelling."""
    known = json.loads((folder / "vocabulary.weights.json").read_text())["words"]
    now, then = zip(*((at, known.index(word)) for at, word in enumerate(words) if word in known))
    now, then = list(now), list(then)
    stored = {f"encoder.{name}": values for name, values in stored_in(folder / "encoder.onnx").items()} | stored_in(folder / "decoder.onnx")
    # Only the sum of a word's own vector and its spelling's is exported, so a ridge regression parts them again.
    spellings, table = reader.decoder.spellings[now], stored["table"][then]
    spelt = torch.linalg.solve(spellings.T @ spellings + 300 * torch.eye(spellings.shape[1]), spellings.T @ table)
    stored["decoder.spelt.weight"] = spelt.T
    by_word = {"decoder.words": table - spellings @ spelt, **{name: stored[name][then] for name in ("decoder.bias", "encoder.hints.weight")}}
    for name, own in reader.named_parameters():
        if name in by_word:
            own.zero_()[now] = by_word[name]
        elif own.requires_grad:
            own.copy_(stored[name])
