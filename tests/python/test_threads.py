import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import whorl


@pytest.mark.parametrize("endless", [
    lambda game: game.statistics(cells=1e14),
    lambda game: game.window(5e6, 0, 5e6, 0),
    lambda game: game.overview(100, cells=1e14),
    lambda game: next(game.terms(start=10**13)),
    lambda game: game.render(cells=1e14, fit=100).save("never.png"),
])
def test_ctrl_c_stops_the_work_and_the_simulation_lives_on(endless):
    game = whorl.Simulation("knight,zebra")
    # The timer is Python code, so it runs only if the work has released the GIL.
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        endless(game)
    assert os.listdir() == []
    assert np.array_equal(game.window(2000, 0, 2050, 50), whorl.Simulation("knight,zebra").window(2000, 0, 2050, 50))


def test_threads_share_a_simulation():
    game = whorl.Simulation("knight,zebra")
    with ThreadPoolExecutor(4) as pool:
        strips = list(pool.map(lambda x: game.window(x, 0, x + 499, 9), range(3500, -1, -500)))
    assert np.array_equal(np.hstack(strips[::-1]), whorl.Simulation("knight,zebra").window(0, 0, 3999, 9))


def test_numpy_is_needed_only_for_arrays():
    script = "import sys; sys.modules['numpy'] = None; import whorl; print(next(whorl.Simulation().terms(start=2)))"
    assert subprocess.check_output([sys.executable, "-B", "-c", script]) == b"5\n"
