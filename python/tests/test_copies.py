import copy
import os
import pickle
import shutil
import struct
import subprocess
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import cloth
from cloth import Simulation

SMALL = "Fabric cotton\nSize 10 10\nSubsteps 4\n"
SCENES = {
    "heap": SMALL + "Direction 1 0 0 0 1 0.03\nBase 0 0.02 0\nJitter 0.001\nFloor 0",
    "ramps": SMALL + "Stuck * 0\nLimit 0.01\nRamp 0 1 Wind 1 0 0 9\nRamp 0.1 1 Move 0 0 0 0.2 0\n"
    "Ramp 0 1 Bend 1e-3\nAt 0.1 Sphere 0.5 -1 0.5 0.3\nRamp 0.2 1 Place 0 0 0.3 0\nAt 0.45 Free 5 0",
    "sewn and torn": SMALL + "Sew 0 * to -1 *\nStuck 4 0\nAt 0.1 Cut 2 3.5 7 3.5",
    "garment": "Pattern skirt.json\nDistance 0.08\nTime 0.04\nCapsule 0 0 0 0 1.2 0 0.12",
    "classic": "Size 6 6\nStuck 0 0\nAdaptive on\nRamp 0 1 KS 100",
    "mesh": "Fabric silk\nShape cloth.obj\nSubdivide 3\nAttach vertex 0 to 0\nBox 0 -0.3 0 1 0.2 1 velocity 0.1 0 0",
}


@pytest.fixture(autouse=True)
def quad(in_own_folder):
    Path("cloth.obj").write_text("v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\nf 1 2 3 4\n")


def assert_same(one, other):
    for name in ["positions", "velocities", "triangles", "pin_forces", "obstacle_forces", "time"]:
        assert_array_equal(getattr(one, name), getattr(other, name), name)


def pickled(sim):
    return pickle.loads(pickle.dumps(sim))


@pytest.mark.parametrize("name", SCENES)
def test_the_same_bits_as_sim_run(name):
    Path("scene.cloth").write_text(SCENES[name])
    subprocess.run([os.environ["CLOTH_SIM"], "run", "scene.cloth", "--frames", "30", "--out", "run.pc2"], check=True)
    sim = Simulation.load("scene.cloth")
    sim.step(30)
    assert Path("run.pc2").read_bytes().endswith(sim.positions.tobytes())


@pytest.mark.parametrize("name", SCENES)
def test_copies_run_on_to_the_same_bits(name):
    sim = Simulation.parse(SCENES[name])
    sim.step(10)
    sim.apply("Friction 0.7")
    sim.pin(1)
    sim.step(10)
    sim.move_pins(1, sim.positions[[1]] + 0.01)
    moment = sim.checkpoint()
    copies = [copy.deepcopy(sim), pickled(pickled(sim))]
    assert_same(sim, copies[1])
    sim.step(20)
    cloth.step_all(copies, 20)
    for other in copies:
        assert_same(sim, other)
        assert other.recording() == sim.recording()
    sim.restore(moment)
    sim.step(20)
    assert_same(sim, copies[0])
    for each in sim, copies[1]:
        each.reset()
        each.step(5)
    assert_same(sim, copies[1])


def test_a_copy_falls_asleep_in_the_same_step():
    sim = Simulation.parse(SMALL + "Base 0 0.012 0\nFloor 0")
    sim.step(20)
    other = pickled(sim)
    for _ in range(30):
        cloth.step_all([sim, other])
        assert_same(sim, other)
    assert not sim.velocities.any()


def test_a_pickle_brings_its_files_to_another_process(root, run_python):
    Path("scene/parts").mkdir(parents=True)
    shutil.copy("cloth.obj", "scene/cloth.obj")
    shutil.move("cloth.obj", "scene/parts/lid.obj")
    shutil.copy(root / "cloths/banner.png", "scene/print.png")
    lid = Simulation.parse("Shape scene/parts/lid.obj").positions
    samples = np.float32([lid + np.array([0, 0.004 * i, 0]) for i in range(40)])
    header = struct.pack("<12siiffi", b"POINTCACHE2", 1, len(lid), 0, 1, len(samples))
    Path("scene/lid.pc2").write_bytes(header + samples.tobytes())
    Path("scene/a.cloth").write_text(
        "Shape cloth.obj\nSubdivide 3\nAttach vertex 0 to 0\nMesh parts/lid.obj cache lid.pc2 offset 0 -0.1 0"
    )
    sim = Simulation.load("scene/a.cloth")
    sim.apply("Texture scene/print.png")
    sim.step(5)
    sim.apply("Time 0.01")
    shutil.rmtree("scene")
    Path("sim.pickle").write_bytes(pickle.dumps(sim))
    run_python("""
        import pathlib, pickle
        file = pathlib.Path("sim.pickle")
        sim = pickle.loads(file.read_bytes())
        sim.step(10)
        file.write_bytes(pickle.dumps(sim))
    """)
    back = pickle.loads(Path("sim.pickle").read_bytes())
    back.step(10)
    sim.step(20)
    assert_same(sim, back)


def test_a_pickle_ignores_a_file_that_has_changed():
    sim = Simulation.parse("Shape cloth.obj")
    Path("cloth.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n")
    assert_same(sim, pickled(sim))


def test_a_mesh_from_arrays_leaves_no_file_behind(square, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    sim = Simulation.from_mesh(*square, "Stuck vertex 0")
    other = pickle.loads(pickle.dumps(sim, protocol=0))
    cloth.step_all([sim, other], 3)
    assert_same(sim, other)
    assert list(tmp_path.glob("cloth-*"))
    del sim, other
    assert not list(tmp_path.glob("cloth-*"))


def test_a_damaged_pickle_is_refused():
    data = bytearray(pickle.dumps(Simulation.parse(SMALL)))
    data[len(data) // 2] ^= 1
    with pytest.raises(cloth.InputError, match="damaged"):
        pickle.loads(data)


def test_step_all_refuses_a_bad_list():
    sim = Simulation.parse(SMALL)
    with pytest.raises(cloth.InputError, match="twice"):
        cloth.step_all([sim, sim])
    with pytest.raises(TypeError):
        cloth.step_all([sim, None])
    assert sim.step_count == 0
