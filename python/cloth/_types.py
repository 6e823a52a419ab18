"""What the compiled module raises and returns."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class InputError(ValueError):
    """A scene, a line or an argument is at fault. The message names the place and the cause."""

    __module__ = "cloth"


class BlowUp(ArithmeticError):
    """The cloth blew up, and stays at its last good frame. `indices` has the places in step_all's list."""

    __module__ = "cloth"

    def __init__(self, message: str, indices: Sequence[int] = ()) -> None:
        super().__init__(message)
        self.indices = list(indices)


class Camera(NamedTuple):
    """A pinhole camera.

    `extrinsics` (4, 4) leads from the world to the eye's axes: x to the right, y down, and z ahead.
    `intrinsics` (3, 3) leads from those to pixels. The centre of the top left one is (0.5, 0.5).
    """

    extrinsics: NDArray[np.float64]
    intrinsics: NDArray[np.float64]
