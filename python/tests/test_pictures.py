from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from cloth import Simulation

SIZE = (80, 60)
OUT_OF_SIGHT = "Fabric cotton\nSize 2 2\nBase 0 -50 0\nCamera 1 2 3 0 0.2 0\n"


def seen_points(sim):
    depth = sim.render(*SIZE, depth=True)
    extrinsics, intrinsics = sim.camera(*SIZE)
    y, x = np.nonzero(np.isfinite(depth))
    in_eye = np.linalg.solve(intrinsics, [x + 0.5, y + 0.5, np.ones_like(x)]) * depth[y, x]
    return np.linalg.solve(extrinsics, [*in_eye, np.ones_like(x)])[:3].T


def test_the_camera_looks_from_its_eye_at_its_target():
    extrinsics, intrinsics = Simulation.parse("Camera 0 0 3 0 0 0").camera(*SIZE)
    assert_allclose(extrinsics @ [1, 2, 0, 1], [1, -2, 3, 1], atol=1e-6)
    focal = 30 / np.tan(np.radians(16))
    assert_allclose(intrinsics, [[focal, 0, 40], [0, focal, 30], [0, 0, 1]], rtol=1e-5)


def test_depth_of_a_sheet_seen_squarely_has_no_cracks():
    sim = Simulation.parse("Fabric cotton\nSize 9 9\nDirection x y\nBase -0.5 -0.5 0\nCamera 0 0 3 0 0 0")
    depth = sim.render(*SIZE, depth=True)
    half = round(0.5 / 3 * 30 / np.tan(np.radians(16)))
    wanted = np.full((60, 80), np.inf)
    wanted[30 - half : 30 + half, 40 - half : 40 + half] = 3
    assert_allclose(depth, wanted, rtol=1e-6)


@pytest.mark.parametrize(
    ("line", "distance"),
    [
        ("Floor 0.1", lambda p: p[:, 1] - 0.1),
        ("Sphere 0 0.2 0.1 0.5", lambda p: np.linalg.norm(p - [0, 0.2, 0.1], axis=1) - 0.5),
        ("Box 0 0 0 1 0.4 0.6 rotate 0 90 0", lambda p: (np.abs(p) - [0.3, 0.2, 0.5]).max(1)),
        ("Cylinder 0 0 0 0 0.6 0 0.4", lambda p: np.maximum(np.hypot(p[:, 0], p[:, 2]) - 0.4, p[:, 1] - 0.6)),
        ("Mesh ground.obj", lambda p: p[:, 1]),
    ],
)
def test_depth_lies_on_the_obstacle(line, distance):
    Path("ground.obj").write_text("v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n")  # it reaches behind the eye
    points = seen_points(Simulation.parse(OUT_OF_SIGHT + line))
    assert len(points) > 300
    assert_allclose(distance(points), 0, atol=1e-5)


def test_depth_sees_the_near_side():
    sim = Simulation.parse("Size 2 2\nBase 0 0 -9\nSphere 0 0 0 1\nCamera 0 0 5 0 0 0")
    assert sim.render(1, 1, depth=True)[0, 0] == pytest.approx(4)


def test_colour_and_depth_show_the_same_and_the_camera_stays():
    sim = Simulation.parse("Fabric cotton\nSize 9 9\nStuck * 0\nColor background 0 0 0 0")
    camera = sim.camera(*SIZE)
    first = sim.render(*SIZE)
    assert (first.shape, first.dtype) == ((60, 80, 4), np.uint8)
    moment = sim.checkpoint()
    sim.step(20)
    assert_array_equal(sim.camera(*SIZE).extrinsics, camera.extrinsics)
    alpha, seen = sim.render(*SIZE)[..., 3], np.isfinite(sim.render(*SIZE, depth=True))
    assert (alpha == 255).sum() > 100
    assert seen[alpha == 255].all()
    assert not seen[alpha == 0].any()

    Simulation.parse("Size 4 4\nFloor -1").render(*SIZE)
    sim.restore(moment)
    with ThreadPoolExecutor() as pool:
        assert_array_equal(pool.submit(sim.render, *SIZE).result(), first)


def test_only_colour_loads_opengl_and_a_later_fork_is_told(run_python):
    printed = run_python("""
        import os, pathlib, re
        def has_opengl():
            return bool(re.search("libEGL|libGL|libOpenGL|libX11", pathlib.Path("/proc/self/maps").read_text()))
        sim = cloth.Simulation.parse("Size 4 4")
        sim.render(8, 8, depth=True)
        print(has_opengl())
        sim.render(8, 8)
        print(has_opengl(), flush=True)
        if os.fork() == 0:
            try:
                sim.render(8, 8)
            except OSError as error:
                print("forked" in str(error), flush=True)
            os._exit(0)
        os.wait()
    """)
    assert printed.split() == ["False", "True", "True"]
