"""The reader's network: a pretrained encoder, and a small decoder that writes words and points at marks."""
import torch
from torch import nn
from torch.nn import functional as F

WIDTH, HEADS, LAYERS, HIDDEN = 256, 4, 3, 768
MOST_STEPS, FLAGS, POINTER_KINDS = 96, 9, 8
ENCODER_WIDTH, ENCODER_HEADS = 384, 12
NEVER = -1e4
# With less noise the network learns its examples by heart, and is sure of its misreadings.
DROPOUT, HIDDEN_SHARE = 0.1, 0.06
SEP, MASK = 102, 103
# The encoder's lower layers hold what it knows of words that no example has, so they stay as they are.
FROZEN_LAYERS = 5
# The 16 values that stand for a normal distribution with the least error.
LEVELS = torch.tensor([0.128, 0.388, 0.657, 0.942, 1.256, 1.618, 2.069, 2.733])
LEVELS = torch.cat([-LEVELS.flip(0), LEVELS])


def split(x, heads):
    return x.unflatten(-1, (heads, -1)).transpose(1, 2)


def attend(query, keys, values, mask):
    scores = query @ keys.transpose(-1, -2) * query.shape[-1] ** -0.5
    weights = (scores if mask is None else scores + mask).softmax(-1)
    return (weights @ values).transpose(1, 2).flatten(2)


def drop(x, share, training):
    """Dropout by whole features, since drawing a number for every value costs more than the layer."""
    if not training:
        return x
    return x * ((torch.rand(x.shape[0], 1, x.shape[2]) > share) / (1 - share)).to(x.dtype)


class PackedEmbedding(nn.Module):
    """Fixed vectors at four bits a value, which leaves room for twelve layers in the shipped file."""

    def __init__(self, vectors):
        super().__init__()
        centre, spread = vectors.mean(0), vectors.std(0)
        even = (vectors - centre) / spread
        scales = even.square().mean(1, keepdim=True).sqrt()
        codes = torch.bucketize(even / scales, (LEVELS[1:] + LEVELS[:-1]) / 2)
        buffers = {"codes": (16 * codes[:, ::2] + codes[:, 1::2]).to(torch.uint8), "pairs": torch.cartesian_prod(LEVELS, LEVELS),
                   "scales": scales, "centre": centre, "spread": spread}
        for name, values in buffers.items():
            self.register_buffer(name, values, persistent=False)

    def forward(self, pieces):
        return self.pairs[self.codes[pieces].long()].flatten(2) * self.scales[pieces] * self.spread + self.centre


class EncoderLayer(nn.Module):
    def __init__(self, weights, learns):
        super().__init__()
        self.learns = learns
        self.qkv, self.out = nn.Linear(ENCODER_WIDTH, 3 * ENCODER_WIDTH), nn.Linear(ENCODER_WIDTH, ENCODER_WIDTH)
        self.up, self.down = nn.Linear(ENCODER_WIDTH, 4 * ENCODER_WIDTH), nn.Linear(4 * ENCODER_WIDTH, ENCODER_WIDTH)
        self.norm1, self.norm2 = nn.LayerNorm(ENCODER_WIDTH, 1e-12), nn.LayerNorm(ENCODER_WIDTH, 1e-12)
        sources = {"qkv": [f"attention.self.{part}" for part in ("query", "key", "value")], "out": ["attention.output.dense"],
                   "up": ["intermediate.dense"], "down": ["output.dense"], "norm1": ["attention.output.LayerNorm"],
                   "norm2": ["output.LayerNorm"]}
        self.load_state_dict({f"{own}.{kind}": torch.cat([weights(f"{name}.{kind}") for name in names])
                              for own, names in sources.items() for kind in ("weight", "bias")})
        self.requires_grad_(learns)

    def forward(self, x, mask):
        drops = self.training and self.learns
        attended = attend(*(split(part, ENCODER_HEADS) for part in self.qkv(x).chunk(3, -1)), mask)
        x = self.norm1(x + drop(self.out(attended), DROPOUT, drops))
        return self.norm2(x + drop(self.down(F.gelu(self.up(x))), DROPOUT, drops))


class Encoder(nn.Module):
    """Gives what each decoder layer attends to, a vector for each pointer, each piece's plain spelling, and a summary."""

    def __init__(self, weights, word_vectors):
        super().__init__()
        self.pieces = PackedEmbedding(weights["embeddings.word_embeddings.weight"])
        self.hints = nn.Embedding.from_pretrained(torch.zeros_like(word_vectors), freeze=False)
        places = weights["embeddings.position_embeddings.weight"] + weights["embeddings.token_type_embeddings.weight"][0]
        self.places = nn.Embedding.from_pretrained(places)
        self.flags = nn.Embedding.from_pretrained(torch.zeros(FLAGS, ENCODER_WIDTH), freeze=False)
        self.norm = nn.LayerNorm(ENCODER_WIDTH, 1e-12)
        self.norm.load_state_dict({kind: weights[f"embeddings.LayerNorm.{kind}"] for kind in ("weight", "bias")})
        count = sum(name.endswith("attention.self.query.bias") for name in weights)
        layers = [EncoderLayer(lambda name: weights[f"encoder.layer.{at}.{name}"], at >= FROZEN_LAYERS) for at in range(count)]
        self.frozen, self.layers = nn.ModuleList(layers[:FROZEN_LAYERS]), nn.ModuleList(layers[FROZEN_LAYERS:])
        self.norm.requires_grad_(False)
        self.last_norm = nn.LayerNorm(ENCODER_WIDTH)
        self.memory = nn.Linear(ENCODER_WIDTH, 2 * LAYERS * WIDTH)
        self.first, self.last = nn.Linear(ENCODER_WIDTH, WIDTH), nn.Linear(ENCODER_WIDTH, WIDTH)
        self.kinds = nn.Embedding(POINTER_KINDS, WIDTH)
        self.pointer_norm = nn.LayerNorm(WIDTH)
        self.lexicon_keys, self.summary = nn.Linear(ENCODER_WIDTH, WIDTH), nn.Linear(ENCODER_WIDTH, WIDTH)
        self.hint_spelling = nn.Linear(ENCODER_WIDTH, ENCODER_WIDTH, bias=False)
        nn.init.zeros_(self.hint_spelling.weight)
        self.register_buffer("spellings", word_vectors.clone())

    def forward(self, pieces, flags, hints, pointer_kinds, pointer_first, pointer_last, mask=None):
        count = len(self.pieces.codes)
        is_word, is_hinted = (pieces >= count).unsqueeze(-1), (hints > 0).unsqueeze(-1)
        if self.training:
            pieces = pieces.masked_fill((torch.rand(pieces.shape) < HIDDEN_SHARE) & (pieces > SEP) & (flags == 0), MASK)
        plain, hinted = self.pieces(pieces.clamp(max=count - 1)), F.embedding(hints, self.spellings)
        spelt = F.normalize(torch.where(is_hinted, hinted, plain), dim=-1)
        x = self.norm(torch.where(is_word, hinted, plain) + self.places.weight[: pieces.shape[1]])
        for layer in self.frozen:
            x = layer(x, mask)
        x = x + 4 * (self.flags(flags) + (self.hints(hints) + self.hint_spelling(spelt)) * is_hinted)
        for layer in self.layers:
            x = layer(x, mask)
        x = self.last_norm(x)
        at = lambda vectors, places: vectors.gather(1, places.unsqueeze(-1).expand(-1, -1, WIDTH))
        pointers = at(self.first(x), pointer_first) + at(self.last(x), pointer_last) + self.kinds(pointer_kinds)
        is_message = ((pieces > 0) & (flags < FLAGS - 1)).unsqueeze(-1).float()
        mean = (x * is_message).sum(1, keepdim=True) / is_message.sum(1, keepdim=True)
        lexicon = torch.cat([self.lexicon_keys(x).float(), spelt], -1)
        return self.memory(x), self.pointer_norm(pointers), lexicon, self.summary(mean)


class DecoderLayer(nn.Module):
    def __init__(self):
        super().__init__()
        self.qkv, self.out = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.query, self.read = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.up, self.down = nn.Linear(WIDTH, HIDDEN), nn.Linear(HIDDEN, WIDTH)
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range(3))

    def forward(self, x, memory, past, own_mask, memory_mask):
        heads = lambda both: (split(part, HEADS) for part in both.chunk(2, -1))
        query, both = self.qkv(self.norms[0](x)).split([WIDTH, 2 * WIDTH], -1)
        both = both if past is None else torch.cat([past, both], 1)
        x = x + drop(self.out(attend(split(query, HEADS), *heads(both), own_mask)), DROPOUT, self.training)
        x = x + drop(self.read(attend(split(self.query(self.norms[1](x)), HEADS), *heads(memory), memory_mask)), DROPOUT, self.training)
        return x + drop(self.down(F.gelu(self.up(self.norms[2](x)))), DROPOUT, self.training), both


class Decoder(nn.Module):
    """Scores the next choice among the words, followed by the pointers."""

    def __init__(self, word_vectors):
        super().__init__()
        # A word starts from what the encoder knows of its spelling, so a rare metric needs few examples.
        self.register_buffer("spellings", F.layer_norm(word_vectors, (ENCODER_WIDTH,)))
        self.spelt = nn.Linear(ENCODER_WIDTH, WIDTH, bias=False)
        self.words = nn.Parameter(0.3 * torch.randn(len(word_vectors), WIDTH))
        self.places = nn.Parameter(0.3 * torch.randn(MOST_STEPS, WIDTH))
        self.layers = nn.ModuleList(DecoderLayer() for _ in range(LAYERS))
        self.norm, self.to_word, self.to_pointer = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.to_lexicon, self.copy_gate = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, 1)
        self.bias = nn.Parameter(torch.zeros(len(word_vectors)))

    def word_table(self):
        return self.words + self.spelt(self.spellings)

    def forward(self, table, chosen, memory, pointers, lexicon, summary, past=None, own_mask=None, memory_mask=None):
        count = table.shape[0]
        pointed = pointers.gather(1, (chosen - count).clamp(min=0).unsqueeze(-1).expand(-1, -1, WIDTH))
        x = torch.where((chosen >= count).unsqueeze(-1), pointed, F.embedding(chosen.clamp(max=count - 1), table))
        start = 0 if past is None else past.shape[1]
        x = x + self.places[start: start + chosen.shape[1]] + summary
        pasts = [None] * LAYERS if past is None else past.chunk(LAYERS, -1)
        seen = []
        for layer, own_memory, own_past in zip(self.layers, memory.chunk(LAYERS, -1), pasts):
            x, both = layer(x, own_memory, own_past, own_mask, memory_mask)
            seen.append(both)
        x = self.norm(x)
        # A word also scores by its likeness to the piece that is attended to, which makes copying one skill and not hundreds.
        keys, spelt = lexicon.unsqueeze(1).split([WIDTH, ENCODER_WIDTH], -1)
        likeness = attend(self.to_lexicon(x).unsqueeze(1), keys, spelt, memory_mask) @ self.spellings.T
        words = self.to_word(x) @ table.T * 0.25 + self.bias + likeness * self.copy_gate(x).sigmoid()
        return torch.cat([words, self.to_pointer(x) @ pointers.transpose(1, 2) * 0.125], -1), seen


class Reader(nn.Module):
    def __init__(self, weights, word_vectors):
        super().__init__()
        self.encoder, self.decoder = Encoder(weights, word_vectors), Decoder(word_vectors)

    def forward(self, batch):
        """The scores of each choice in the targets, given the choices before it."""
        mask = ((batch["pieces"] == 0) * NEVER)[:, None, None].bfloat16()
        encoded = self.encoder(batch["pieces"], batch["flags"], batch["hints"], batch["pointerKinds"].clamp(min=0),
                               batch["pointerFirst"], batch["pointerLast"], mask)
        chosen = F.pad(batch["target"][:, :-1].clamp(min=0), (1, 0))
        steps = chosen.shape[1]
        own_mask = torch.full((steps, steps), NEVER).triu(1).bfloat16()
        table = self.decoder.word_table()
        scores, _ = self.decoder(table, chosen, *encoded, None, own_mask, mask)
        return scores.float() + F.pad((batch["pointerKinds"] < 0) * NEVER, (len(table), 0))[:, None]
