"""A Gymnasium environment in which two grippers fold a towel in half.

Importing this module registers it as `cloth/FoldTowel-v0`. It needs the extra `gym`.
"""

from collections.abc import Iterator
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cloth import Simulation

Floats = NDArray[np.float32]
Observation = dict[str, Floats]

SIZE = 24
SIDE = 0.5  # m
SCENE = f"""Fabric cotton
Size {SIZE} {SIZE}
Dimensions {SIDE} {SIDE}
Base {-SIDE / 2} 0.0022 {-SIDE / 2}
Substeps 8
Floor 0
Camera 0.9 1.1 0.9 0 0 0
"""

STEPS_PER_ACTION = 2
STRIDE = 0.02  # m along each axis in one action, which is 0.6 m/s
REACH = 0.02  # m from a closing gripper to the particle that it takes
LOWEST = np.array([-0.6, 0.005, -0.6], np.float32)
HIGHEST = np.array([0.6, 0.6, 0.6], np.float32)
FOLDED = 0.02  # m, the mean distance of the particles from their goals
AT_REST = 0.05  # m/s


class FoldTowel(gymnasium.Env[Observation, Floats]):
    """A towel lies flat, at a random place and angle. Its first row is to be laid on its last.

    An action has a row for each gripper: a move along x, y and z in strides, and a grip that is closed above 0.
    The reward is how much nearer the action took the towel to its goal, in metres. An episode ends once the
    towel lies folded, still and free.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 60 // STEPS_PER_ACTION}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None) -> None:
        self.render_mode = render_mode
        self.sim = Simulation.parse(SCENE)
        self._flat = self.sim.positions
        self._goal = self._flat
        self._grippers = np.zeros((2, 3), np.float32)
        self._held: dict[int, int] = {}  # particles, by gripper
        self.action_space = gymnasium.spaces.Box(-1, 1, (2, 4))
        self.observation_space = gymnasium.spaces.Dict(
            {
                "towel": gymnasium.spaces.Box(-2, 2, (SIZE, SIZE, 3)),
                "grippers": gymnasium.spaces.Box(-1, 1, (2, 3)),
                "holding": gymnasium.spaces.Box(0, 1, (2,)),
            }
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        angle = self.np_random.uniform(-np.pi, np.pi)
        turn = np.array([[np.cos(angle), 0, np.sin(angle)], [0, 1, 0], [-np.sin(angle), 0, np.cos(angle)]])
        self.sim.reset()
        self.sim.set_state(self._flat @ turn + self.np_random.uniform(-0.1, 0.1, 3) * [1, 0, 1])
        rows = self.sim.positions.reshape(SIZE, SIZE, 3)
        self._goal = np.concatenate([rows[: SIZE // 2 - 1 : -1], rows[SIZE // 2 :]]).reshape(-1, 3)
        self._grippers = np.array([[-0.1, 0.2, 0], [0.1, 0.2, 0]], np.float32)
        self._held = {}
        return self._observe(), {"distance": self._distance()}

    def step(self, action: Floats) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        action = np.clip(action, -1, 1)
        if action.shape != (2, 4) or np.isnan(action).any():
            raise ValueError("an action must be a (2, 4) array of numbers")
        before = self._distance()
        for gripper in range(2):
            self._grip(gripper, closed=action[gripper, 3] > 0)
        for _ in range(STEPS_PER_ACTION):
            moved = self._grippers + action[:, :3] * (STRIDE / STEPS_PER_ACTION)
            self._grippers = np.clip(moved, LOWEST, HIGHEST).astype(np.float32)
            self.sim.move_pins(list(self._held.values()), self._grippers[list(self._held)])
            self.sim.step()
        distance = self._distance()
        done = distance < FOLDED and not self._held and float(np.abs(self.sim.velocities).max()) < AT_REST
        return self._observe(), before - distance, done, False, {"distance": distance, "is_success": done}

    def render(self) -> NDArray[np.uint8] | None:
        return self.sim.render(320, 240)[..., :3] if self.render_mode == "rgb_array" else None

    def _grip(self, gripper: int, closed: bool) -> None:
        if not closed and gripper in self._held:
            self.sim.free(self._held.pop(gripper))
        elif closed and gripper not in self._held:
            distances = np.linalg.norm(self.sim.positions - self._grippers[gripper], axis=1)
            nearest = int(distances.argmin())
            if distances[nearest] < REACH and nearest not in self._held.values():
                self.sim.pin(nearest)
                self._held[gripper] = nearest

    def _distance(self) -> float:
        return float(np.linalg.norm(self.sim.positions - self._goal, axis=1).mean())

    def _observe(self) -> Observation:
        return {
            "towel": np.clip(self.sim.positions, -2, 2).reshape(SIZE, SIZE, 3),
            "grippers": self._grippers.copy(),
            "holding": np.array([gripper in self._held for gripper in range(2)], np.float32),
        }


class ScriptedFold:
    """A policy for one episode. It takes two corners, carries them over in an arc, and lets go."""

    def __init__(self, start: Observation) -> None:
        self._waypoints = self._plan(start["towel"][0, [0, -1]], start["towel"][-1, [0, -1]])
        self._target, self._grip = next(self._waypoints)

    def __call__(self, observation: Observation) -> Floats:
        grippers = observation["grippers"]
        if np.abs(np.clip(self._target, LOWEST, HIGHEST) - grippers).max() < 1e-3:
            self._target, self._grip = next(self._waypoints, (self._target, self._grip))
        move = (self._target - grippers) / STRIDE
        return np.column_stack([move / max(np.abs(move).max(), 1), np.full(2, self._grip)]).astype(np.float32)

    @staticmethod
    def _plan(corners: Floats, opposite: Floats) -> Iterator[tuple[Floats, float]]:
        yield corners, -1
        # A higher arc than this would drag the half that is to stay.
        up = np.array([0, 1, 0], np.float32)
        for angle in np.linspace(0, np.pi, 60):
            yield corners + (opposite - corners) * (1 - np.cos(angle)) / 2 + up * (0.01 + 0.15 * np.sin(angle)), 1
        yield opposite + up * 0.1, -1


gymnasium.register("cloth/FoldTowel-v0", entry_point="cloth.towel:FoldTowel", max_episode_steps=200)
