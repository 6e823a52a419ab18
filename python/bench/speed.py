"""The cost of a call, the gain of step_all, and the towel's fold beside PyBullet's and MuJoCo's."""

import statistics
import time
import timeit

import numpy as np
from fold import CORNERS, RADIUS, SIDE, SIZE, Points, Result, fold
from peers import BulletTowel, MujocoTowel

import cloth


class OurTowel:
    def __init__(self, substeps: str) -> None:
        self.sim = cloth.Simulation.parse(
            f"Fabric cotton\nSize {SIZE} {SIZE}\nDimensions {SIDE} {SIDE}\nBase {-SIDE / 2} {RADIUS} {-SIDE / 2}\n"
            f"Floor 0\nSubsteps {substeps}"
        )
        self.sim.pin(CORNERS)

    def step(self, corners: Points | None) -> None:
        if corners is None:
            self.sim.free(CORNERS)
        else:
            self.sim.move_pins(CORNERS, corners)
        self.sim.step()

    def positions(self) -> Points:
        return self.sim.positions.astype(np.float64)


def time_calls() -> None:
    sim = cloth.Simulation.parse("Size 2 2\nStuck * 0\nMovement null")
    names = {"sim": sim, "places": sim.positions[:2]}
    print("Microseconds for a whole call on four particles that are not solved (target: under 10)")
    for call in ["sim.step()", "sim.move_pins([0, 1], places)", "sim.positions", "sim.pin_forces", "sim.time"]:
        print(f"  {call:32}{min(timeit.repeat(call, globals=names, number=1000, repeat=20)) * 1000:6.1f}")


def time_step_all() -> None:
    def seconds_on(threads: int) -> float:
        cloth.set_threads(threads)
        sims = [cloth.Simulation.parse("Fabric cotton\nSize 24 24\nStuck * 0\nSubsteps 8") for _ in range(16)]
        started = time.perf_counter()
        cloth.step_all(sims, 60)
        return time.perf_counter() - started

    gain = statistics.median(seconds_on(1) / seconds_on(2) for _ in range(7))
    print(f"step_all on two cores: {gain:.2f} times as fast as on one, by the clock (target: 1.8)")


def report(name: str, runs: list[Result]) -> None:
    result = sorted(runs, key=lambda run: run.steps_per_second)[len(runs) // 2]
    print(
        f"  {name:32}{result.steps_per_second:8.1f}{result.mean_stretch:9.2%}{result.worst_stretch:9.1%}"
        f"{100 * result.distance:7.1f}",
        flush=True,
    )


def time_folds() -> None:
    cloth.set_threads(1)
    print("The fold: frames a CPU second (target: 1,500), mean and worst stretch, and cm from a perfect fold")
    for substeps in ["auto", "8", "4"]:
        report(f"cloth, Substeps {substeps}", [fold(OurTowel(substeps)) for _ in range(7)])
    # Each once with stretch near ours, and once quicker and softer.
    for count, stiffness in (8, 10), (4, 3):
        report(f"PyBullet, {count} substeps", [fold(BulletTowel(count, stiffness))])
    for count in 4, 2:
        report(f"MuJoCo, {count} substeps", [fold(MujocoTowel(count))])


if __name__ == "__main__":
    time_calls()
    time_step_all()
    time_folds()
