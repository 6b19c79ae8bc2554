"""Train the reader on what prepare.ts wrote, for a set time. A stopped run goes on from its checkpoint when started again."""
import argparse
import itertools
import json
import os
import pathlib
import random
import time

import numpy
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch.nn import functional as F

from network import MOST_STEPS, Reader
from restore import restore

ENCODER = "sentence-transformers/all-MiniLM-L12-v2"
PADDING = {"pieces": 0, "flags": 0, "hints": 0, "pointerKinds": -1, "pointerFirst": 0, "pointerLast": 0, "target": -100}
BATCH_SIZE, CHECKPOINT_SECONDS = 32, 300
# The share of the way back to the pretrained encoder that each step takes.
PULL_BACK = 2e-4
# An example whose recent loss is below this is shown only now and then, and counts for more when it is.
EASY_LOSS, EASY_SHARE = 0.15, 0.25
# A processor without these instructions takes seven times as long in bfloat16, which Muon also uses.
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


def words_of(folder):
    return json.loads((folder / "vocabulary.json").read_text())["words"]


def new_reader(folder):
    weights = load_file(hf_hub_download(ENCODER, "model.safetensors"))
    tokenizer = Tokenizer.from_str(json.dumps(json.loads((folder / "vocabulary.json").read_text())["tokenizer"]))
    spellings = [tokenizer.encode(word.replace("_", " "), add_special_tokens=False).ids for word in words_of(folder)]
    pieces = weights["embeddings.word_embeddings.weight"]
    return Reader(weights, torch.stack([pieces[ids].sum(0) / len(ids) ** 0.5 for ids in spellings]))


def batches_of(path, recent_losses):
    """Examples of like length go together, so that little of a batch is padding."""
    rows = [row for row in map(json.loads, path.open()) if len(row["target"]) <= MOST_STEPS]
    for row in rows:
        row["share"] = EASY_SHARE if recent_losses.get(row["id"], EASY_LOSS) < EASY_LOSS else 1
    rows = [row for row in rows if random.random() < row["share"]]
    rows.sort(key=lambda row: (len(row["pieces"]) // 2, len(row["target"]) // 4 + 1.5 * random.random()))
    batches = []
    for start in range(0, len(rows), BATCH_SIZE):
        group = rows[start: start + BATCH_SIZE]
        batch = {"ids": [row["id"] for row in group], "weights": torch.tensor([row["share"] ** -0.5 for row in group])}
        for name, filler in PADDING.items():
            # A few fixed sizes let the bfloat16 kernels be reused.
            step = 1 if not HAS_BFLOAT16 else 8 if name.startswith("pointer") else 2
            width = -(-max(1, *(len(row[name]) for row in group)) // step) * step
            batch[name] = torch.from_numpy(numpy.array([row[name] + [filler] * (width - len(row[name])) for row in group]))
        batches.append(batch)
    random.shuffle(batches)
    return batches


def run(reader, batch):
    with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
        return reader(batch)


@torch.no_grad()
def share_exact(reader, batches):
    reader.eval()
    exact = [((run(reader, batch).argmax(-1) == batch["target"]) | (batch["target"] < 0)).all(1) for batch in batches]
    return torch.cat(exact).float().mean().item()


def optimizers_of(reader, rate):
    layers = [list(layer.parameters()) for layer in reader.encoder.layers]
    matrices = [each for each in reader.decoder.layers.parameters() if each.ndim == 2]
    rest = [each for each in reader.parameters() if each.requires_grad and all(each is not other for other in sum(layers, matrices))]
    peaks = [*numpy.geomspace(6e-5, 1.6e-4, len(layers)), 7e-4]
    adam = lambda groups: torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0, fused=True)
    return [adam([{"params": group, "peak": rate * float(peak)} for group, peak in zip([*layers, rest], peaks)]),
            torch.optim.Muon([{"params": matrices, "peak": rate * 1.2e-3}], weight_decay=0.1, ns_steps=4, adjust_lr_fn="match_rms_adamw")
            if HAS_BFLOAT16 else adam([{"params": matrices, "peak": rate * 7e-4}])]


def work(rank, reader, originals, options, began):
    """One core's part. All cores change the same weights without waiting for each other, so a busy core holds none up."""
    torch.manual_seed(rank)
    random.seed(rank)
    optimizers, recent_losses, losses, saved = optimizers_of(reader, options.rate), {}, [], time.time()
    rounds = itertools.cycle(sorted(options.folder.glob("round-*.jsonl"))[rank:: options.cores])
    for step, batch in enumerate(batch for path in rounds for batch in batches_of(path, recent_losses)):
        spent = time.time() - began
        if spent >= 60 * options.minutes:
            return
        pace = min((step + 1) / 50, 1, (1 - spent / 60 / options.minutes) / 0.7 + 0.01)
        for group in (group for each in optimizers for group in each.param_groups):
            group["lr"] = group["peak"] * pace
        if step % 16 == 0:
            with torch.no_grad():
                torch._foreach_lerp_(list(reader.encoder.layers.parameters()), originals, 16 * PULL_BACK * pace * options.rate)
        scores = run(reader, batch)
        own = F.cross_entropy(scores.flatten(0, 1), batch["target"].flatten(), reduction="none").view(len(scores), -1).sum(1)
        for id, latest in zip(batch["ids"], own.tolist()):
            recent_losses[id] = 0.6 * latest + 0.4 * recent_losses.get(id, latest + EASY_LOSS)
        loss = (own * batch["weights"]).sum() / BATCH_SIZE
        loss.backward()
        torch.nn.utils.clip_grad_norm_(reader.parameters(), 5, foreach=True)
        for optimizer in optimizers:
            optimizer.step()
            optimizer.zero_grad()
        losses.append(loss.item())
        if time.time() - saved > CHECKPOINT_SECONDS:
            print(f"core {rank}, {spent / 60:.0f} minutes: step {step + 1}, loss {numpy.mean(losses):.3f}", flush=True)
            losses, saved = [], time.time()
            if rank == 0:
                save(reader, options.folder, spent)


def save(reader, folder, spent):
    torch.save({"reader": reader.state_dict(), "seconds": spent}, folder / "partial.pt")
    (folder / "partial.pt").replace(folder / "checkpoint.pt")


def train(options):
    reader, spent = new_reader(options.folder), 0
    originals = [each.detach().clone() for each in reader.encoder.layers.parameters()]
    if (options.folder / "checkpoint.pt").exists():
        saved = torch.load(options.folder / "checkpoint.pt")
        reader.load_state_dict(saved["reader"])
        spent = saved["seconds"]
    elif options.start_from:
        restore(reader, words_of(options.folder), options.start_from)
    arguments = (reader.share_memory(), originals, options, time.time() - spent)
    torch.multiprocessing.start_processes(work, arguments, options.cores, start_method="fork")
    save(reader, options.folder, 60 * options.minutes)
    print(f"held-out exact {share_exact(reader, batches_of(options.folder / 'held-out.jsonl', {})):.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=pathlib.Path)
    parser.add_argument("--minutes", type=float, default=90)
    parser.add_argument("--cores", type=int, default=min(4, os.cpu_count()), help="each needs a round of its own")
    parser.add_argument("--rate", type=float, default=0.5, help="a factor on the learning rates")
    parser.add_argument("--start-from", type=pathlib.Path, help="a folder of exported weights; without it, the pretrained encoder")
    torch.set_num_threads(1)
    train(parser.parse_args())
