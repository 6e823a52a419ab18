"""Each runs in a process of its own, where a crash or a hang fails that test alone."""

import pytest

SWING = 'cloth.Simulation.parse("Fabric cotton\\nSize 8 8\\nStuck 0 0\\nWind 1 0 0 2")'


@pytest.mark.parametrize("call", ["sims[0].step(10**12)", "cloth.step_all(sims, 10**12)"])
def test_ctrl_c_stops_between_steps(run_python, call):
    run_python(f"""
        import os, signal, threading
        sims = [{SWING} for _ in range(3)]
        def interrupt(*_):
            sims[0].positions  # a handler may use the simulation
            raise KeyboardInterrupt
        def press():
            while not any(sim.step_count for sim in sims):
                pass
            os.kill(os.getpid(), signal.SIGINT)
        signal.signal(signal.SIGINT, interrupt)
        threading.Thread(target=press).start()
        try:
            {call}
        except KeyboardInterrupt:
            twin = {SWING}
            twin.step(sims[0].step_count)
            assert (twin.positions == sims[0].positions).all()
        else:
            assert False
    """)


def test_threads_share_simulations(run_python):
    run_python(f"""
        import pickle
        from concurrent.futures import ThreadPoolExecutor
        one, other, twin = ({SWING} for _ in range(3))
        def work(sims):
            for _ in range(30):
                cloth.step_all(sims)
                sims[0].step()
                sims[0].pin_forces
                pickle.dumps(sims[1])
        with ThreadPoolExecutor() as pool:
            list(pool.map(work, [[one, other], [other, one]] * 2))
        twin.step(180)
        assert (one.positions == twin.positions).all() and (other.positions == twin.positions).all()
    """)


def test_forked_workers_step_on_after_the_parent_has_used_threads(run_python):
    run_python(f"""
        import multiprocessing
        cloth.set_threads(2)
        sims = [{SWING} for _ in range(2)]
        cloth.step_all(sims, 5)
        def work(_):
            cloth.step_all(sims, 5)
            return sims[0]
        with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
            results = pool.map(work, range(2))
        assert all((result.positions == results[0].positions).all() for result in [*results, work(0)])
    """)


def test_a_fork_or_an_exit_while_another_thread_steps(run_python):
    printed = run_python(f"""
        import os, threading, time
        busy = {SWING}
        threading.Thread(target=busy.step, args=[10**12], daemon=True).start()
        time.sleep(0.05)
        if os.fork() == 0:
            try:
                busy.step()
            except OSError as error:
                assert "forked" in str(error)
            {SWING}.step()
            print("child", flush=True)
            os._exit(0)
        os.wait()
    """)
    assert printed == "child\n"


def test_a_million_calls_need_no_more_memory_than_a_thousand(run_python):
    printed = run_python("""
        import pathlib, re
        sim = cloth.Simulation.parse("Size 2 1\\nStuck 0 0\\nMovement rungekutta")
        places = np.random.default_rng(0).random((1000, 1, 3)) / 100
        for thousands in 1, 999:
            for _ in range(thousands):
                for place in places:
                    sim.move_pins(0, place)
                    sim.step()
            print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
    """)
    thousand, million = map(int, printed.split())
    assert million - thousand < 2000  # kB: the recording's limit is half of that, and one pointer a call is 8,000
