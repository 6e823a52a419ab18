import numpy as np
import pytest
from numpy.testing import assert_allclose

from cloth import Simulation

# One square metre of it.
COTTON = "Fabric cotton\nDensity 0.2\n"
GRID = COTTON + "Size 13 13\n"
WEIGHT = 0.2 * 9.81


@pytest.fixture(params=["grid", "mesh"])
def sheet(request, square):
    if request.param == "grid":
        return lambda text: Simulation.parse(GRID + text)
    return lambda text: Simulation.from_mesh(*square, COTTON + text)


def assert_force(force, wanted, scale=WEIGHT):
    assert_allclose(force, wanted, atol=0.02 * scale)


def test_the_floor_bears_the_weight_awake_and_asleep(sheet):
    sim = sheet("Floor -0.02\nSphere 5 5 5 1")
    sim.step()
    assert not sim.obstacle_forces.any()
    for _ in range(2):
        sim.step(30)
        assert_force(sim.obstacle_forces, [[0, -WEIGHT, 0], [0, 0, 0]])
    sim.step(60)
    assert not sim.velocities.any()
    assert_force(sim.obstacle_forces[0], [0, -WEIGHT, 0])


@pytest.mark.parametrize("movement", ["euler", "rungekutta", "verlet", "implicit"])
def test_so_it_does_under_the_classic_integrators(movement):
    sim = Simulation.parse(f"Size 4 4\nMass 2\nG 10\nTime 0.005\nDrag 0\nFloor -0.1\nMovement {movement}")
    sim.step(200)
    first = sim.obstacle_forces[0]
    sim.step()  # Euler's cloth meets the floor in every other step
    assert_force((first + sim.obstacle_forces[0]) / 2, [0, -320, 0], 320)


def test_two_tables_and_the_floor_each_bear_their_own():
    sim = Simulation.parse(
        GRID + "Floor -1\nBox 0.5 -0.51 0.5 1.5 1 1.5\nBox 3.5 -0.51 0.5 1.5 1 1.5\n"
        "Cloth\nCloth\nBase 3 0 0\nCloth\nBase 3.03 0.03 0.02"
    )
    sim.step(40)
    assert_force(sim.obstacle_forces[:, 1], [0, -WEIGHT, -2 * WEIGHT])


def test_a_landing_hands_over_all_momentum():
    sim = Simulation.parse(GRID + "Air 0\nFloor -0.3")
    impulse = 0
    for _ in range(40):
        sim.step()
        impulse += sim.obstacle_forces[0, 1] / 60
    assert impulse == pytest.approx(-WEIGHT * sim.time, rel=0.02)


@pytest.mark.parametrize("limit", ["", "Limit 0.001"])
@pytest.mark.parametrize(("left", "share"), [(0, 1 / 2), (3, 2 / 3)])
def test_two_pins_bear_a_hanging_sheet_as_on_a_lever(sheet, limit, left, share):
    sim = sheet("Viscosity 5\n" + limit)
    sim.set_state(sim.positions[:, [0, 2, 1]] * [1, -1, 1])
    sim.pin([left, 12])
    sim.step(120)
    forces = sim.pin_forces
    assert_force(forces.sum(0), [0, -WEIGHT, 0])
    assert not np.delete(forces, [left, 12], axis=0).any()
    # The sheet sags, so the lever goes by where its mass now is.
    shares = np.outer(*[[0.5] + [1] * 11 + [0.5]] * 2).ravel()
    lever = (1 - np.average(sim.positions[:, 0], weights=shares)) / (1 - left / 12)
    assert lever == pytest.approx(share, abs=0.05)
    assert_force(forces[[left, 12], 1], [-lever * WEIGHT, (lever - 1) * WEIGHT])


def test_a_hammock_pulls_its_rails_together_as_a_catenary(sheet):
    sim = sheet("Viscosity 8\nBend 0")
    near, far = np.arange(13), np.arange(156, 169)
    sim.pin([*near, *far])
    start = sim.positions[far]
    for closer in np.linspace(0, 0.2, 30):
        sim.move_pins(far, start - np.array([0, 0, closer]))
        sim.step()
    sim.step(90)
    # A chain of length 1 over a span of 0.8 has 2 a sinh(0.4 / a) = 1, and pulls inwards with a times its weight.
    a = 0.33820
    assert 2 * a * np.sinh(0.4 / a) == pytest.approx(1, abs=1e-4)
    assert_force(sim.pin_forces[near].sum(0), [0, -WEIGHT / 2, a * WEIGHT])
    assert_force(sim.pin_forces[far].sum(0), [0, -WEIGHT / 2, -a * WEIGHT])


def test_a_classic_spring_obeys_hookes_law():
    sim = Simulation.parse("Size 3 1\nG 0\nKS 100\nFar 0 0\nStuck 0 0\nStuck 2 0\nViscosity 10\nMove 2 0 0.5 0 0")
    sim.step(200)
    assert_force(sim.pin_forces[:, 0], [25, 0, -25], 25)


@pytest.mark.parametrize("friction", [0.2, 0.6])
def test_the_drag_on_a_pulled_towel_is_mu_times_its_weight(sheet, friction):
    sim = sheet(f"Floor -0.0083\nFriction {friction}")
    edge = np.arange(13)
    sim.step(10)
    sim.pin(edge)
    start = sim.positions[edge]
    for step in range(1, 40):
        sim.move_pins(edge, start - np.array([0, 0, 0.002 * step]))
        sim.step()
    # The pins carry their own row, which is a 24th of the towel.
    lying = WEIGHT * 23 / 24
    assert_force(sim.obstacle_forces[0, 1], -lying)
    assert sim.pin_forces.sum(0)[2] == pytest.approx(friction * lying, rel=0.02)
    assert sim.obstacle_forces[0, 2] == pytest.approx(-friction * lying, rel=0.02)


def test_pins_feel_inertia_and_the_wind():
    sim = Simulation.parse(GRID + "G 0\nAir 0\nStuck * *")
    start = sim.positions
    for step in range(1, 5):
        sim.move_pins(range(169), start + np.array([3 * (step / 60) ** 2 / 2, 0, 0]))
        sim.step()
    assert_force(sim.pin_forces.sum(0), [-0.2 * 3, 0, 0], 0.6)

    sail = Simulation.parse(GRID + "G 0\nStuck border\nWind 0 1 0 2")
    sail.step(60)
    drag = 1.2 * 1.2 * 2**2 / 2  # density, a plate's coefficient, and the speed
    assert_force(sail.pin_forces.sum(0), [0, drag, 0], drag)


def test_pinned_cloth_feels_what_lies_on_it():
    sim = Simulation.parse(GRID + "Cloth\nStuck * *\nCloth\nDimensions 0.5 0.5\nBase 0.22 0.02 0.23")
    sim.step(30)
    assert_force(sim.pin_forces.sum(0), [0, -1.25 * WEIGHT, 0])
    sim.free(range(169))
    assert not sim.pin_forces.any()
