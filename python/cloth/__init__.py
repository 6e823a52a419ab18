"""A fast cloth simulator.

>>> sim = Simulation.parse("Fabric cotton\\nSize 16 16\\nStuck 0 0")
>>> sim.step(10)
>>> sim.positions.shape
(256, 3)
"""

from cloth._core import Checkpoint, Simulation, set_threads, step_all
from cloth._types import BlowUp, Camera, InputError

__all__ = ["BlowUp", "Camera", "Checkpoint", "InputError", "Simulation", "set_threads", "step_all"]
