"""The fold on which simulators are compared: two corners of a towel go over to the other two, and are let go."""

import time
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]

SIZE = 24
SIDE = 0.5  # m
SPACING = SIDE / (SIZE - 1)
MASS = 0.104 * SIDE * SIDE  # kg, of cotton
RADIUS = SPACING / 10  # m, half of the thickness
FRICTION = 0.4
FRAME = 1 / 60  # s
CORNERS = [0, SIZE - 1]
HELD_FRAMES = 120
FRAMES = 150


class Towel(Protocol):
    def step(self, corners: Points | None) -> None:
        """Advances by one frame, with the corners on their way to these places, or free."""

    def positions(self) -> Points: ...


@dataclass
class Result:
    steps_per_second: float
    mean_stretch: float  # of the links along the rows and columns, in the worst frame
    worst_stretch: float
    distance: float  # m, of the particles from those of a towel folded in half, on average


def flat_towel() -> Points:
    z, x = np.mgrid[:SIZE, :SIZE] * SPACING - SIDE / 2
    return np.column_stack([x.ravel(), np.full(x.size, RADIUS), z.ravel()])


def triangles() -> NDArray[np.int64]:
    cells = np.arange(SIZE * SIZE).reshape(SIZE, SIZE)[:-1, :-1].reshape(-1, 1)
    return np.reshape(cells + np.array([0, SIZE, SIZE + 1, 0, SIZE + 1, 1]), (-1, 3))


def fold(towel: Towel) -> Result:
    flat = flat_towel()
    seconds = mean = worst = 0.0
    for frame in range(1, FRAMES + 1):
        angle = np.pi * frame / HELD_FRAMES
        lift = [0, 0.15 * np.sin(angle) + 0.01 * angle / np.pi, SIDE * (1 - np.cos(angle)) / 2]
        corners = flat[CORNERS] + lift if frame <= HELD_FRAMES else None
        started = time.process_time()
        towel.step(corners)
        seconds += time.process_time() - started
        rows = towel.positions().reshape(SIZE, SIZE, 3)
        lengths = np.concatenate([np.linalg.norm(np.diff(rows, axis=axis), axis=2).ravel() for axis in (0, 1)])
        stretch = np.maximum(lengths / SPACING - 1, 0)
        mean, worst = np.maximum([mean, worst], [stretch.mean(), stretch.max()])
    flat[:, 2] = np.abs(flat[:, 2])
    return Result(FRAMES / seconds, mean, worst, np.linalg.norm(towel.positions() - flat, axis=1).mean())
