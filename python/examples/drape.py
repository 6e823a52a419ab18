"""Drapes many scenes on a Dask cluster, and writes each one's last frame as OUT/NAME.obj.

A job that fails leaves OUT/NAME.error, and the others go on. Running it again does only what is missing.
"""

import argparse
import contextlib
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from distributed import Client, LocalCluster, as_completed

import cloth

# A local cluster listens to this machine alone.
LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
SWATCH = "Fabric cotton\nSize 32 32\nBase -0.5 0.55 -0.5\nSphere 0 0.25 0 0.25\nFloor 0"


def drape(scene: str, frames: int) -> bytes:
    """Runs on a worker, which need not see the output folder."""
    sim = cloth.Simulation.parse(scene)
    sim.step(frames)
    with tempfile.TemporaryDirectory() as folder:
        sim.save(Path(folder, "draped.obj"))
        return Path(folder, "draped.obj").read_bytes()


def quoted(path: Path) -> str:
    return '"' + str(path.resolve()).replace('"', '""') + '"'


def scenes_of(arguments: argparse.Namespace) -> dict[str, str]:
    if arguments.sweep:
        return {re.sub(r"[^\w.+-]+", "_", line): f"{SWATCH}\n{line}" for line in arguments.sweep}
    folder, body = arguments.patterns
    return {
        pattern.stem: f"Fabric cotton\nPattern {quoted(pattern)}\nMesh {quoted(body)}"
        for pattern in sorted(folder.glob("*.json"))
    }


@contextlib.contextmanager
def connect(scheduler: str | None, workers: int | None) -> Iterator[Client]:
    with contextlib.ExitStack() as stack:
        cluster = scheduler or stack.enter_context(LocalCluster(n_workers=workers, threads_per_worker=1, **LOOPBACK))
        client = stack.enter_context(Client(cluster))
        client.register_worker_callbacks(lambda: cloth.set_threads(1))  # Dask already gives each core a job
        yield client


def drape_all(client: Client, scenes: dict[str, str], frames: int, out: Path) -> int:
    """Returns how many failed."""
    names = {client.submit(drape, scene, frames, pure=False): name for name, scene in scenes.items()}
    failures = 0
    for count, job in enumerate(as_completed(names), 1):
        name = names.pop(job)
        if error := job.exception():
            failures += 1
            (out / f"{name}.error").write_text(f"{type(error).__name__}: {error}\n")
        else:
            # A file that is cut short must not pass for one that is done.
            (out / f"{name}.part").write_bytes(job.result())
            (out / f"{name}.part").replace(out / f"{name}.obj")
            (out / f"{name}.error").unlink(missing_ok=True)
        job.release()
        print(f"[{count}/{len(scenes)}] {name}: {'failed' if error else 'done'}", flush=True)
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT")
    jobs = parser.add_mutually_exclusive_group(required=True)
    jobs.add_argument("--sweep", nargs="+", metavar="LINE", help="drops a sheet on a ball, once with each line")
    jobs.add_argument("--patterns", nargs=2, type=Path, metavar=("FOLDER", "BODY"), help="drapes each .json")
    parser.add_argument("--frames", type=int, default=300)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="of a running cluster, in place of a local one")
    parser.add_argument("--workers", type=int, help="of the local cluster; one for each core by default")
    arguments = parser.parse_args()

    scenes = scenes_of(arguments)
    if not scenes:
        parser.error(f"there is no .json file in '{arguments.patterns[0]}'")
    arguments.out.mkdir(parents=True, exist_ok=True)
    missing = {name: scene for name, scene in scenes.items() if not (arguments.out / f"{name}.obj").exists()}
    failures = 0
    if missing:
        with connect(arguments.scheduler, arguments.workers) as client:
            failures = drape_all(client, missing, arguments.frames, arguments.out)
    print(f"{len(missing) - failures} done, {failures} failed, {len(scenes) - len(missing)} skipped")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
