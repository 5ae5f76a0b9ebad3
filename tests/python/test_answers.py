import json
import re
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

import whorl

TOP = Path(__file__).parents[2]


def spiral():
    x, y, dx, dy = 0, 0, 1, 0
    for leg in range(2, 10**9):
        for _ in range(leg // 2):
            yield x, y
            x, y = x + dx, y + dy
        dx, dy = -dy, dx


def literal_game(leaps, rounds):
    """The owner of each point, straight from the rules."""
    path = list(islice(spiral(), 8 * rounds))
    moves = [{(s * a, t * b) for a, b in (leap, leap[::-1]) for s in (1, -1) for t in (1, -1)} for leap in leaps]
    owners, closed = {}, [set() for _ in leaps]
    for turn in range(rounds * len(leaps)):
        player = turn % len(leaps)
        x, y = next(point for point in path if point not in owners and point not in closed[player])
        owners[x, y] = player + 1
        for other in set(range(len(leaps))) - {player}:
            closed[other] |= {(x + dx, y + dy) for dx, dy in moves[player]}
    return owners


def test_a_window_is_the_literal_game_top_row_first():
    leaps = [(2, 1), (3, 2), (1, 1)]
    owners = literal_game(leaps, 400)
    cells = whorl.Simulation(leaps).window(-9, -4, 7, 8)
    assert cells.dtype == np.uint8 and cells.flags.owndata
    assert cells.tolist() == [[owners.get((x, y), 0) for x in range(-9, 8)] for y in range(8, -5, -1)]


def test_terms_are_the_published_ones():
    line = re.search(r"^A392178 1 (.*)", (TOP / "tests/analysis/oeis-terms.txt").read_text(), re.M)
    published = [int(term) for term in re.findall(r"\d+", line[1])]
    game = whorl.Simulation()
    assert len(published) > 10
    assert list(islice(game.terms(player=2), len(published))) == published
    assert next(game.terms(player=2, start=7)) == published[7]
    assert next(game.terms(start=50_000)) == next(islice(game.terms(), 50_000, None))
    assert next(whorl.Simulation(number_from=1).terms(player=2)) == published[0] + 1


@pytest.mark.parametrize("keywords, frame, options", [
    (dict(board="hex"), dict(shells=9), "--board hex --shells 9"),
    (dict(pieces="queen", rule="mex"), dict(shells=150), "--pieces queen --rule mex --shells 150"),
    (dict(preset="three-knights"), dict(cells=1e3, turns=300), "--preset three-knights --cells 1000 --turns 300"),
    (dict(spirals=["east", "north-cw"]), dict(shells=9, color_by="turn"),
     "--spirals east,north-cw --shells 9 --colour-by turn"),
    (dict(pieces=("knight", "zebra", (3, 1)), teams=np.array([1, 2, 1]), attacks=np.array([[1, 1], [1, 0]], bool),
          hole=[4, (2, -3)], put=[((1, 1), 2), (30, 1), (-2, 0, 1)], number_from=1), dict(shells=9),
     "--pieces knight,zebra,camel --teams 1,2,1 --attacks 11,10 --hole 4 --hole 2,-3 --put 1,1:2 --put 30:1 "
     "--put=-2,0:1 --number-from 1 --shells 9"),
    (dict(hole=(1, 2), put={(0, 1): 2}), dict(shells=4), "--hole 1,2 --put 0,1:2 --shells 4"),
    (dict(hole=0, put="3:2", attacks=["01", "00"]), dict(shells=4), "--hole 0 --put 3:2 --attacks 01,00 --shells 4"),
])
def test_keywords_are_the_options_of_the_program(program, keywords, frame, options):
    program(f"render {options} -o a.npy")
    assert np.array_equal(whorl.Simulation(**keywords).grid(**frame), np.load("a.npy"))


def test_the_most_holes():
    points = np.argwhere(np.ones((400, 250))) - 100
    cells = whorl.Simulation(hole=points).window(-101, -100, 299, 149)
    assert not cells[:, 1:].any() and cells[:, 0].any()


def test_reports_are_those_of_the_program(program):
    game = whorl.Simulation("knight,ferz", number_from=1)
    options = "--pieces knight,ferz --number-from 1 --json"
    assert game.statistics(shells=300) == json.loads(program(f"stats --shells 300 {options}"))
    assert game.prove() == json.loads(program(f"prove {options}"))
    assert str(game.prove()) == program("prove --pieces knight,ferz -o proof.json")
    assert json.loads(game.certificate()) == json.loads(Path("proof.json").read_text())
    assert game.cell(10**18) == json.loads(program(f"cell 10^18 {options}"))
    assert game.cell(-3, 7) == game.cell((-3, 7)) == json.loads(program(f"cell -3,7 {options}"))
    assert not whorl.Simulation("knight,zebra").prove(shells=100)


def test_counts_and_overviews_agree_with_the_cells():
    game = whorl.Simulation("knight,zebra")
    counts = np.bincount(game.grid(shells=200).ravel())
    assert game.shell_counts(shells=200).sum(axis=0).tolist() == counts.tolist()
    assert game.shell_counts(shells=200).sum(axis=1).tolist() == [1, *range(8, 1601, 8)]
    assert game.overview(50, window=(0, 0, 399, 199)).shape == (25, 50, 3)
    assert np.allclose(game.overview(40, shells=200).mean(axis=(0, 1)), counts / counts.sum(), atol=0.01)


def test_figures_are_those_of_the_program(program):
    game = whorl.Simulation("knight,zebra", hole=[3])
    program("render --pieces knight,zebra --hole 3 --shells 90 --fit 60x40 --colours red,navy -o a.png")
    figure = game.render(shells=90, fit=(60, 40), colours=["red", "navy"])
    figure.save(Path("b.png"))
    assert figure._repr_png_() == Path("b.png").read_bytes()
    assert figure.to_bytes().split(b"IDAT", 1)[1] == Path("a.png").read_bytes().split(b"IDAT", 1)[1]

    whorl.plate([game.diagram(shells=2, legend=False, label=[(0, 1, "here")]), whorl.figure("friendly", grid=4)],
                columns=2).save("plate.pdf")
    recipe = program("info plate.pdf")
    assert all(part in recipe for part in ("hole=3", "label=0,1:here", "legend=false", "friendly", "--columns 2"))


def test_a_checkpoint_file_belongs_to_one_game():
    whorl.Simulation("knight,zebra", keep="z.whorl").cell(10**8)
    kept = Path("z.whorl").read_bytes()
    assert len(kept) > 1000
    with pytest.raises((ValueError, whorl.Error), match="another game"):
        whorl.Simulation(keep="z.whorl")
    assert Path("z.whorl").read_bytes() == kept


@pytest.mark.parametrize("call, words", [
    (lambda: whorl.Simulation("knigt", keep="never"), "did you mean 'knight'"),
    (lambda: whorl.Simulation(peices="king"), "did you mean 'pieces'"),
    (lambda: whorl.Simulation(cells=9), "give it to a method"),
    (lambda: whorl.Simulation(attacks=[[0, 2], [1, 0]]), "attack matrix"),
    (lambda: whorl.Simulation(attacks=[[10], [10]]), "0 and 1"),
    (lambda: whorl.Simulation(hole=(1, 2, 3)), "hole"),
    (lambda: whorl.Simulation().window(0, 0, 1.5, 1), "window"),
    (lambda: whorl.Simulation().window(0, 0, 10**30, 1), "window"),
    (lambda: whorl.Simulation().cell(-1), "-1"),
    (lambda: whorl.Simulation().terms(player=3), "no player 3"),
    (lambda: whorl.Simulation().terms("empty", player=2), "takes no player"),
    (lambda: whorl.Simulation().render(pieces="king"), "give it to Simulation"),
    (lambda: whorl.Simulation().figure("plies", ply=1), "no figure of one game"),
    (lambda: whorl.Simulation().render().save("never.doc"), "must end in"),
    (lambda: whorl.plate([]), "panel"),
])
def test_bad_input_is_a_value_error(call, words):
    with pytest.raises(ValueError, match=words):
        call()
    assert not list(Path().iterdir())


def test_what_cannot_be_done_is_an_error():
    with pytest.raises(whorl.Error, match="memory"):
        whorl.Simulation().grid(cells=1e15)
    with pytest.raises(whorl.Error, match="not covered"):
        whorl.Simulation("queen,queen").certificate()


def test_the_examples_of_the_manual():
    blocks = re.findall(r"```python\n(.*?)```", (TOP / "docs/library.md").read_text(), re.S)
    exec("\n".join(blocks), {})
    assert Path("teams.svg").exists()


def test_pip_gives_the_version_of_the_library():
    assert f'\nversion = "{whorl.__version__}"\n' in (TOP / "pyproject.toml").read_text()
