import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run_python():
    """Runs code in a new process with no display, and returns what it printed. One that hangs fails."""

    def run(code):
        environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        command = [sys.executable, "-c", "import cloth, numpy as np\n" + textwrap.dedent(code)]
        return subprocess.run(
            command, env=environment, stdout=subprocess.PIPE, text=True, timeout=300, check=True
        ).stdout

    return run


@pytest.fixture
def square():
    """The vertices and quads of a level square of 1 m, from the origin."""
    size = 13
    z, x = np.mgrid[:size, :size] / (size - 1)
    cells = np.arange(size * size).reshape(size, size)[:-1, :-1].reshape(-1, 1)
    return np.stack([x, 0 * x, z], axis=-1).reshape(-1, 3), cells + np.array([0, size, size + 1, 1])


@pytest.fixture
def manual_code(root):
    return re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.DOTALL)
