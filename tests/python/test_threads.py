import copy
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import numpy as np
import pytest

import whorl


@pytest.mark.parametrize("endless", [
    lambda game: game.statistics(cells=1e14),
    lambda game: game.window(5e6, 0, 5e6, 0),
    lambda game: game.overview(100, cells=1e14),
    lambda game: next(game.terms(start=10**13)),
    lambda game: game.render(cells=1e14, fit=100).save("never.png"),
    lambda game: whorl.Simulation().shell_counts(shells=19e6),
])
def test_ctrl_c_stops_the_work_and_the_simulation_lives_on(endless):
    game = whorl.Simulation("knight,zebra")
    # The timer is Python code, so it runs only if the work has released the GIL.
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        endless(game)
    assert os.listdir() == []
    assert np.array_equal(game.window(2000, 0, 2050, 50), whorl.Simulation("knight,zebra").window(2000, 0, 2050, 50))


def test_terms_go_on_after_ctrl_c():
    start = 3 * 10**9
    terms = whorl.Simulation("knight,zebra").terms(start=start)
    threading.Timer(0.02, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        next(terms)
    assert list(islice(terms, 3)) == list(islice(whorl.Simulation("knight,zebra").terms(start=start), 3))


@pytest.mark.parametrize("protocol", [None, *range(pickle.HIGHEST_PROTOCOL + 1)])
def test_everything_can_be_copied_and_pickled(protocol):
    def copied(thing):
        return copy.deepcopy(thing) if protocol is None else pickle.loads(pickle.dumps(thing, protocol))

    game = whorl.Simulation("knight,zebra", hole=[0, (2, 2)], number_from=0, keep="k")
    assert np.array_equal(copied(game).window(-9, -9, 9, 9), game.window(-9, -9, 9, 9))
    diagram = game.diagram(shells=2)
    for figure in (game.render(shells=9), diagram, whorl.plate([diagram, diagram]), whorl.figure("friendly", grid=4)):
        assert copied(figure).to_bytes() == figure.to_bytes()
    terms = game.terms(start=5)
    next(terms)
    assert list(islice(copied(terms), 9)) == list(islice(terms, 9))
    verdict = whorl.Simulation("ferz").prove()
    assert (copied(verdict), str(copied(verdict))) == (verdict, str(verdict))
    assert type(copied(whorl.SearchEnded("x"))) is whorl.SearchEnded


def test_forked_children_take_turns_at_a_keep_file():
    game = whorl.Simulation("knight,zebra", keep="k")
    columns = range(100, 900, 4)

    def ask(first):
        for x in columns[first::4]:
            game.cell(x, 0)

    children = [multiprocessing.get_context("fork").Process(target=ask, args=(first,)) for first in range(4)]
    for child in children:
        child.start()
    for child in children:
        child.join()
    assert [child.exitcode for child in children] == [0] * 4
    # Each question ends with a checkpoint, and one that another process overwrote would be added again.
    size = os.path.getsize("k")
    game = whorl.Simulation("knight,zebra", keep="k")
    for first in range(4):
        ask(first)
    assert os.path.getsize("k") == size


def test_tiles_show_themselves_as_an_overview():
    game = whorl.Simulation()
    assert game.render(tiles=True)._repr_png_() == game.render(fit=800).to_bytes()


def test_threads_share_a_simulation():
    game = whorl.Simulation("knight,zebra")
    with ThreadPoolExecutor(4) as pool:
        strips = list(pool.map(lambda x: game.window(x, 0, x + 499, 9), range(3500, -1, -500)))
    assert np.array_equal(np.hstack(strips[::-1]), whorl.Simulation("knight,zebra").window(0, 0, 3999, 9))


def test_numpy_is_needed_only_for_arrays():
    script = "import sys; sys.modules['numpy'] = None; import whorl; print(next(whorl.Simulation().terms(start=2)))"
    assert subprocess.check_output([sys.executable, "-B", "-c", script]) == b"5\n"
