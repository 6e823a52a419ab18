"""pip installs into clean environments. With the release build in ccache, it compiles next to nothing."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
import scikit_build_core

CHECK = """
import pathlib, sys, cloth
assert pathlib.Path(cloth.__file__).is_relative_to(sys.prefix)
assert all(pathlib.Path(cloth.__file__).with_name(name).exists() for name in ["py.typed", "_core.pyi", "towel.py"])
sim = cloth.Simulation.load("drape.cloth")
sim.step()
assert sim.velocities[0, 1] < 0
"""


def run(*command, **variables):
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run(command, env=inherited | {name: str(value) for name, value in variables.items()}, check=True)


@pytest.fixture
def python(tmp_path):
    """It sees the system's pip and NumPy, since there may be no package index to get them from."""
    run(os.environ["CLOTH_BASE_PYTHON"], "-m", "venv", "--system-site-packages", "--without-pip", "clean")
    return tmp_path / "clean/bin/python"


@pytest.fixture
def pip(python, tmp_path):
    for name in ["scikit_build_core", "packaging", "pathspec"]:
        shutil.copytree(Path(scikit_build_core.__file__).parent.with_name(name), Path("backend", name))

    def pip(*arguments, sources_in):
        run(
            *[python, "-m", "pip", *arguments, "--no-index", "--no-build-isolation"],
            PYTHONPATH=tmp_path / "backend",
            TMPDIR=tmp_path,
            CCACHE_BASEDIR=sources_in,
            CMAKE_ARGS="-DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCLOTH_WERROR=ON",
        )

    return pip


def test_from_the_checkout(root, python, pip):
    pip("install", root, sources_in=root)
    run(python, "-c", CHECK)


def test_from_a_wheel(root, python, pip):
    pip("wheel", "--no-deps", root, sources_in=root)
    pip("install", *Path().glob("*.whl"), sources_in=root)
    run(python, "-c", CHECK)


def test_from_a_git_url(root, python, pip, tmp_path):
    pip("install", f"git+{root.as_uri()}", sources_in=tmp_path)
    run(python, "-c", CHECK)
