import ast
import doctest
import gc
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import cloth
from cloth import Simulation

TOWEL = "Fabric cotton\nSize 8 8\nBase 0 0.02 0\nFloor 0\nSubsteps 4"


def test_free_fall():
    sim = Simulation.parse("Size 3 2\nDrag 0\nG 10\nTime 0.1")
    sim.step(10)
    assert (sim.step_count, sim.time) == (10, pytest.approx(1))
    assert_allclose(sim.positions[5], [2, -5, 1], atol=1e-4)
    assert_allclose(sim.velocities[0], [0, -10, 0], atol=1e-4)
    assert sim.triangles.shape == (4, 3)
    assert_array_equal(np.unique(sim.uvs[:, 0]), [0, 0.5, 1])


def test_pins_arrive_in_the_next_step_and_fall_when_freed():
    sim = Simulation.parse(TOWEL + "\nCloth\nCloth\nBase 2 0.02 0")
    pins = [7, 64, -1]
    sim.pin(pins)
    start = sim.positions[pins]
    for height in np.linspace(0.01, 0.2, 20):
        before = sim.positions
        sim.move_pins(pins, start + np.array([0, height, 0]))
        assert_array_equal(sim.positions, before)
        sim.step()
        assert_allclose(sim.positions[pins] - start, [[0, height, 0]] * 3, atol=1e-6)
    sim.free(pins)
    sim.step(60)
    assert sim.positions[pins, 1].max() < 0.1

    replay = Simulation.parse(sim.recording())
    replay.step(sim.step_count)
    assert_array_equal(replay.positions, sim.positions)


def test_set_state_starts_an_episode_whatever_came_before():
    used, fresh = Simulation.parse(TOWEL), Simulation.parse(TOWEL)
    start = fresh.positions + np.array([100, 1, 0])
    used.step(30)
    for sim in used, fresh:
        sim.apply("Air 0")
        sim.set_state(start, np.tile([3, 0, 0], (64, 1)))
        sim.step(6)
    assert_array_equal(used.positions, fresh.positions)
    assert_allclose(used.positions - start, np.tile([0.3, -9.81 * 0.1**2 / 2, 0], (64, 1)), atol=3e-3)
    with pytest.raises(cloth.InputError, match="the state was set"):
        used.recording()


def test_set_state_takes_pins_along():
    sim = Simulation.parse(TOWEL + "\nStuck 0 0")
    sim.set_state(sim.positions + 1)
    sim.step(5)
    assert_allclose(sim.positions[0], [1, 1.02, 1], atol=1e-6)


def test_arrays_outlive_steps_and_the_simulation():
    sim = Simulation.parse(TOWEL + "\nStuck 0 0")
    sim.step(3)
    arrays = [sim.positions, sim.velocities, sim.triangles, sim.uvs, sim.pin_forces, sim.obstacle_forces]
    copies = [array.copy() for array in arrays]
    sim.positions[:] = 7
    assert_array_equal(sim.positions, copies[0])
    sim.apply("Cut 3.5 -1 3.5 9")
    sim.step(20)
    sim.apply("Size 20 20")
    del sim
    gc.collect()
    Simulation.parse(TOWEL).step()
    for array, copy in zip(arrays, copies, strict=True):
        assert_array_equal(array, copy)


@pytest.mark.parametrize(
    "form",
    [
        np.ndarray.tolist,
        np.asfortranarray,
        lambda array: np.repeat(array, 2, axis=0)[::2],
        lambda array: array.astype(array.dtype.newbyteorder(">")),
        lambda array: array.astype(np.float32 if array.dtype.kind == "f" else np.uint8),
    ],
)
def test_takes_any_form_of_array(form):
    sim = Simulation.parse(TOWEL)
    start = sim.positions.astype(np.float64) + 0.5
    sim.set_state(form(start))
    assert_allclose(sim.positions, start, atol=1e-6)
    indices, places = np.array([0, 7]), np.array([[0.5, 0.5625, 0.5], [1.5, 0.5, 0.53125]])
    sim.pin(form(indices))
    sim.move_pins(form(indices), form(places))
    sim.step()
    assert_array_equal(sim.positions[indices], places)


@pytest.mark.parametrize(
    ("call", "arguments", "message"),
    [
        ("pin", [[1, 64]], "no particle 64"),
        ("pin", [[1, -65]], "no particle -65"),
        ("pin", [[1, 2**40]], "no particle"),
        ("pin", [[2**64 - 1]], "too large"),
        ("pin", [[1.5]], "whole numbers"),
        ("pin", [np.ones(64, bool)], "whole numbers"),
        ("pin", [[[1, 2]]], r"shape \(n,\), not \(1, 2\)"),
        ("free", [[0, 64]], "no particle 64"),
        ("move_pins", [[0, 1], np.ones((2, 3))], "particle 1 is not pinned"),
        ("move_pins", [[0, 7], np.ones((3, 3))], "2 rows, not 3"),
        ("move_pins", [[0, 7], np.ones((2, 2))], r"shape \(n, 3\)"),
        ("move_pins", [[0, 7], [[1, 1, 1], [1, 1]]], "rows of one length"),
        ("move_pins", [[0, 7], [[1, 1, 1], [1, np.nan, 1]]], "row 1 .* finite"),
        ("move_pins", [[0, 7], None], "real numbers"),
        ("set_state", [np.ones((63, 3))], "64 rows"),
        ("set_state", [np.ones((64, 3)), np.full((64, 3), np.inf)], "velocities must be finite"),
        ("set_state", [np.ones((64, 3)), []], "no rows"),
        ("step", [-1], "at least 0"),
        ("apply", ["Wnid 1 0 0 5"], ":1:1: error"),
        ("apply", ["Density 1", 3], "no sheet 3"),
        ("render", [0, 10], "sides"),
        ("save", ["towel.txt"], ".obj or .cloth"),
    ],
)
def test_bad_input_raises_and_changes_nothing(call, arguments, message):
    sim, untouched = (Simulation.parse(TOWEL + "\nStuck 0 0\nStuck 7 0") for _ in range(2))
    with pytest.raises(cloth.InputError, match=message):
        getattr(sim, call)(*arguments)
    cloth.step_all([sim, untouched], 3)
    assert_array_equal(sim.positions, untouched.positions)
    assert sim.recording() == untouched.recording()


def test_bad_scenes_name_the_place():
    with pytest.raises(cloth.InputError, match=":2:1: error"):
        Simulation.parse("G 1\nStuk 0 0")
    with pytest.raises(cloth.InputError, match=r"absent\.cloth"):
        Simulation.load(Path("absent.cloth"))
    with pytest.raises(cloth.InputError, match="face 1 names vertex 3"):
        Simulation.from_mesh(np.eye(3), [[0, 1, 2], [1, 2, 3]])
    with pytest.raises(OSError, match="absent"):
        Simulation.parse(TOWEL).save("absent/towel.obj")


def test_blow_up_leaves_the_last_good_frame_and_spares_the_others():
    sound, wild, twin = (Simulation.parse(f"Stuck 0 0\nKS {stiffness}") for stiffness in (3000, 1e6, 1e6))
    with pytest.raises(cloth.BlowUp) as caught:
        cloth.step_all([sound, wild], 200)
    assert caught.value.indices == [1]
    assert sound.step_count == 200
    twin.step(wild.step_count)
    assert_array_equal(wild.positions, twin.positions)
    with pytest.raises(cloth.BlowUp, match=f"step {twin.step_count + 1}$"):
        twin.step()


def test_a_mesh_keeps_its_order_and_can_be_saved(square):
    vertices, faces = square
    vertices = np.vstack([vertices, [5, 5, 5]])
    sim = Simulation.from_mesh(vertices, faces, "Fabric silk\nStuck vertex 0")
    assert_array_equal(sim.positions, vertices.astype(np.float32))
    with pytest.raises(cloth.InputError, match="no face uses it"):
        sim.pin(-1)
    sim.step(5)
    draped = sim.positions
    sim.save("draped.obj")
    sim.save("draped.cloth")
    del sim
    lines = [line.split() for line in Path("draped.obj").read_text().splitlines()]
    assert_array_equal(np.float32([line[1:] for line in lines if line[:1] == ["v"]]), draped)
    assert_array_equal(Simulation.load("draped.cloth").positions, draped)


def test_save_spares_the_scenes_own_mesh():
    mesh = "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n"
    Path("own.obj").write_text(mesh)
    with pytest.raises(cloth.InputError, match="would overwrite"):
        Simulation.parse("Shape own.obj").save("own.obj")
    assert Path("own.obj").read_text() == mesh


def test_every_call_has_a_stub_and_a_docstring():
    stubs = ast.parse(Path(cloth.__file__).with_name("_core.pyi").read_text())
    methods = next(node.body for node in stubs.body if getattr(node, "name", "") == "Simulation")
    assert {method.name for method in methods} == {name for name in dir(Simulation) if not name.startswith("_")}
    for method in methods:
        text = getattr(Simulation, method.name).__doc__
        assert text.rstrip().endswith("."), method.name
        for argument in method.args.args:
            assert argument.arg == "self" or f"{argument.arg}: " in text.splitlines()[0]
    assert doctest.testmod(cloth) == (0, 3)


def test_the_manuals_code_runs(manual_code):
    blocks = [block for block in manual_code if "gymnasium" not in block]
    assert len(blocks) > 3
    exec("\n".join(blocks), {})
