import runpy
import subprocess
import sys
from pathlib import Path

from distributed import LocalCluster


def drape(root, *arguments):
    command = [sys.executable, root / "python/examples/drape.py", "out", "--frames", "2", *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, timeout=300, check=False)


def test_a_sweep_records_a_failure_goes_on_and_resumes(root):
    first = drape(root, "--workers", "1", "--sweep", "Fabric silk", "Fabric steel", "Fabric denim")
    assert first.returncode == 1
    assert "[3/3]" in first.stdout
    assert first.stdout.endswith("2 done, 1 failed, 0 skipped\n")
    assert "steel" in Path("out/Fabric_steel.error").read_text()
    silk, denim = Path("out/Fabric_silk.obj"), Path("out/Fabric_denim.obj")
    assert silk.read_text().count("\nv ") == 32 * 32
    assert silk.read_text() != denim.read_text()

    written, draped = silk.stat().st_mtime_ns, denim.read_text()
    denim.unlink()
    Path("patterns").mkdir()
    Path("patterns/torn.json").write_text("{")
    loopback = runpy.run_path(str(root / "python/examples/drape.py"))["LOOPBACK"]
    with LocalCluster(n_workers=1, processes=False, protocol="tcp", **loopback) as cluster:
        again = drape(root, "--scheduler", cluster.scheduler_address, "--sweep", "Fabric silk", "Fabric denim")
        drape(root, "--scheduler", cluster.scheduler_address, "--patterns", "patterns", root / "cloths/statue.obj")
    assert again.returncode == 0
    assert again.stdout.endswith("1 done, 0 failed, 1 skipped\n")
    assert (silk.stat().st_mtime_ns, denim.read_text()) == (written, draped)
    assert "torn.json" in Path("out/torn.error").read_text()
