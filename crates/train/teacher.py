"""A residual network, too slow to search with, that labels positions for the engine's small one.

`fit` learns from the files of `wuzi-train positions`, and `label` answers `wuzi-train fit`. The formats are in
`src/fit/planes.rs`, `positions.rs` and `teacher.rs`. It needs PyTorch and NumPy, and a GPU for all but a toy size.
"""

import argparse
import random
import struct
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
PRECISION = torch.bfloat16 if DEVICE.type == "cuda" else torch.float32
PLANES = 5
CANDIDATE = 4
# Eight flags, and sixteen shapes for each colour on each of four lines.
INPUTS = 8 + 4 * 2 * 16
LOGIT_SCALE = 256
VALUE_WEIGHT = 3.0
# Positions labelled at once. The last few are padded to this, because each new shape makes cuDNN plan again.
CHUNK = 2048 if DEVICE.type == "cuda" else 64


def one_hot(planes: Tensor) -> Tensor:
    """The network's inputs, with the channels last in memory."""
    points = planes.permute(0, 2, 3, 1)
    flags = (points[..., :1] >> torch.arange(8, dtype=torch.uint8, device=DEVICE) & 1).bool()
    shapes = torch.cat([points[..., 1:] >> 4, points[..., 1:] & 15], 3)
    is_shape = shapes[..., None] == torch.arange(16, dtype=torch.uint8, device=DEVICE)
    return torch.cat([flags, is_shape.flatten(3)], 3).to(PRECISION).contiguous().permute(0, 3, 1, 2)


def random_symmetry(planes: Tensor) -> Tensor:
    """Mirrors six planes in one of eight ways. The planes of the lines change places as the lines do."""
    if random.getrandbits(1):
        planes = planes.transpose(2, 3)[:, [0, 2, 1, 3, 4, 5]]
    for axis in (2, 3):
        if random.getrandbits(1):
            planes = planes.flip(axis)[:, [0, 1, 2, 4, 3, 5]]
    return planes


class Layer(nn.Module):
    """A normalised convolution."""

    def __init__(self, inputs: int, outputs: int, width: int) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(inputs, outputs, width, padding=width // 2, bias=False)
        self.norm: nn.Module = nn.BatchNorm2d(outputs)

    def forward(self, cells: Tensor) -> Tensor:
        normalised: Tensor = self.norm(self.convolution(cells))
        return normalised

    def fuse(self) -> None:
        """Folds the normalisation into the weights, which is quicker once they are fitted."""
        assert isinstance(self.norm, nn.BatchNorm2d)
        self.convolution, self.norm = fuse_conv_bn_eval(self.convolution, self.norm), nn.Identity()


class Block(nn.Module):
    """A residual block that also hears the whole board, since a threat anywhere changes every move."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.first, self.second = Layer(channels, channels, 3), Layer(channels, channels, 3)
        self.board = nn.Linear(channels, channels)
        nn.init.zeros_(self.board.weight)

    def forward(self, cells: Tensor) -> Tensor:
        heard = self.first(cells) + self.board(cells.mean((2, 3)))[:, :, None, None]
        return torch.relu(cells + self.second(torch.relu(heard)))


class Teacher(nn.Module):
    def __init__(self, blocks: int, channels: int) -> None:
        super().__init__()
        self.body = nn.Sequential(Layer(INPUTS, channels, 1), nn.ReLU(), *(Block(channels) for _ in range(blocks)))
        # Only the first channel is read; eight suit the GPU's matrix units.
        self.policy = nn.Conv2d(channels, 8, 1)
        self.value = nn.Sequential(nn.Linear(2 * channels, channels), nn.ReLU(), nn.Linear(channels, 1))

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        """The mover's value and each point's rating, as logits."""
        cells = self.body(one_hot(planes))
        value = self.value(torch.cat([cells.mean((2, 3)), cells.amax((2, 3))], 1))
        ratings = self.policy(cells)[:, 0].flatten(1).float()
        return value[:, 0].float(), ratings.masked_fill(planes[:, 0].flatten(1) & CANDIDATE == 0, -100.0)


@dataclass
class Positions:
    """The positions of one file."""

    planes: Tensor
    """The input planes, and then the plane of targets."""
    numbers: Tensor
    """The win rate and the policy's weight."""

    @staticmethod
    def read(path: Path) -> "Positions":
        side = int(path.stem.rsplit("-", 1)[1])
        length = (PLANES + 1) * side * side
        records = torch.from_numpy(np.fromfile(path, np.uint8)).to(DEVICE).view(-1, length + 8)
        numbers = records[:, length:].contiguous().view(torch.float32)
        return Positions(records[:, :length].reshape(-1, PLANES + 1, side, side), numbers)

    def losses(self, teacher: Callable[[Tensor], tuple[Tensor, Tensor]], rows: Tensor) -> Tensor:
        """Sums over `rows`: the value's loss, the policy's weighted loss, and the policy's weight."""
        planes, (win_rate, weight) = random_symmetry(self.planes[rows]), self.numbers[rows].unbind(1)
        with torch.autocast(DEVICE.type, PRECISION, enabled=DEVICE.type == "cuda"):
            value, ratings = teacher(planes[:, :PLANES].contiguous())
        value_loss = functional.binary_cross_entropy_with_logits(value, win_rate, reduction="sum")
        surprise = -(ratings.log_softmax(1) * planes[:, PLANES].flatten(1)).sum(1) / 255
        return torch.stack([value_loss, (weight * surprise).sum(), weight.sum()])


def batches(files: list[Positions], size: int) -> Iterator[tuple[Positions, Tensor]]:
    """Whole batches in a random order, for ever. Each is of one size of board."""
    while True:
        orders = [(file, torch.randperm(len(file.planes), device=DEVICE)) for file in files]
        epoch = [(file, rows) for file, order in orders for rows in torch.split(order, size)]
        whole = [batch for batch in epoch if len(batch[1]) == size]
        if not whole:
            sys.exit(f"there are too few positions for a batch of {size}")
        random.shuffle(whole)
        yield from whole


@torch.no_grad()
def measure(teacher: Teacher, files: list[Positions]) -> str:
    """The losses, as `wuzi-train fit` counts them."""
    teacher.eval()
    totals = torch.zeros(3, device=DEVICE)
    for file in files:
        for rows in torch.split(torch.arange(len(file.planes), device=DEVICE), CHUNK):
            totals += file.losses(teacher, rows)
    teacher.train()
    return f"value {totals[0] / sum(len(file.planes) for file in files):.4f}, moves {totals[1] / totals[2]:.4f}"


def fit(arguments: argparse.Namespace) -> None:
    """Fits for a given time. After a short warm-up, the learning rate falls linearly to zero."""
    training, held_out = (
        [Positions.read(path) for path in sorted(arguments.positions.glob(f"{name}-*.bin"))]
        for name in ("training", "held-out")
    )
    shape = {"blocks": arguments.blocks, "channels": arguments.channels}
    teacher = Teacher(**shape).to(DEVICE, memory_format=torch.channels_last)  # type: ignore[call-overload]
    if arguments.start:
        teacher.load_state_dict(torch.load(arguments.start, DEVICE)["weights"])
    network = torch.compile(teacher, dynamic=False, disable=DEVICE.type == "cpu")
    matrices, others = ([p for p in teacher.parameters() if (p.dim() > 1) == wanted] for wanted in (True, False))
    groups = [{"params": matrices, "weight_decay": arguments.decay}, {"params": others, "weight_decay": 0.0}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    started, reports = time.monotonic(), 0
    for step, (file, rows) in enumerate(batches(training, arguments.batch), 1):
        progress = (time.monotonic() - started) / arguments.seconds
        for group in optimiser.param_groups:
            group["lr"] = arguments.rate * max(0.0, min(step / 200, 1 - progress))
        value_loss, policy_loss, _ = file.losses(network, rows)
        optimiser.zero_grad()
        torch.autograd.backward((VALUE_WEIGHT * value_loss + policy_loss) / len(rows))
        nn.utils.clip_grad_norm_(teacher.parameters(), 2.0)
        optimiser.step()
        if progress >= min(1, (reports + 1) / 8):
            reports += 1
            print(f"{step * arguments.batch} samples; held out: {measure(teacher, held_out)}")
            weights = {name: part.half() if part.dim() > 1 else part for name, part in teacher.state_dict().items()}
            torch.save({"shape": shape, "weights": weights}, arguments.out)
        if progress >= 1:
            return


@torch.no_grad()
def label(arguments: argparse.Namespace) -> None:
    """Answers requests until the input ends."""
    saved = torch.load(arguments.teacher, DEVICE)
    teacher = Teacher(**saved["shape"]).eval()
    teacher.load_state_dict(saved["weights"])
    for layer in [module for module in teacher.modules() if isinstance(module, Layer)]:
        layer.fuse()
    teacher.to(DEVICE, PRECISION, memory_format=torch.channels_last)  # type: ignore[call-overload]
    network = torch.compile(teacher, dynamic=False, disable=DEVICE.type == "cpu")
    while header := sys.stdin.buffer.read(8):
        side, count = struct.unpack("<II", header)
        planes = np.zeros((count + -count % CHUNK, PLANES, side, side), np.uint8)
        sys.stdin.buffer.readinto(planes[:count].data)  # type: ignore[union-attr]
        chunks = torch.split(torch.from_numpy(planes).to(DEVICE), CHUNK)
        logits = [torch.column_stack(network(chunk)) for chunk in chunks]
        reply = (torch.cat(logits)[:count].clamp(-120, 120) * LOGIT_SCALE).round().to(torch.int16)
        sys.stdout.buffer.write(reply.cpu().numpy().data)
        sys.stdout.buffer.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    fitting = commands.add_parser("fit", help=fit.__doc__)
    fitting.add_argument("positions", type=Path, help="the folder that `wuzi-train positions` wrote")
    fitting.add_argument("--out", type=Path, required=True, help="the file for the teacher")
    fitting.add_argument("--start", type=Path, help="an earlier teacher of the same shape, to go on from")
    fitting.add_argument("--seconds", type=float, default=420)
    fitting.add_argument("--blocks", type=int, default=6)
    fitting.add_argument("--channels", type=int, default=128)
    fitting.add_argument("--batch", type=int, default=2048)
    fitting.add_argument("--rate", type=float, default=0.003)
    fitting.add_argument("--decay", type=float, default=0.2)
    fitting.set_defaults(run=fit)
    labelling = commands.add_parser("label", help=label.__doc__)
    labelling.add_argument("teacher", type=Path, help="the file that `fit` wrote")
    labelling.set_defaults(run=label)
    arguments = parser.parse_args()
    random.seed(1)
    torch.manual_seed(1)
    torch.backends.cudnn.benchmark = True
    arguments.run(arguments)


if __name__ == "__main__":
    main()
