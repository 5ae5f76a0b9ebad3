import multiprocessing

import pytest

import whorl


def drawn(title):
    return whorl.Simulation().diagram(shells=2, title=title).to_bytes("png")


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_sets_text_after_its_parent_has():
    drawn("Upright")
    # Italics and scripts need fonts that the parent has not looked up.
    titles = ["$x_1$", "$y^{2^n}$ and \u0628"]
    with multiprocessing.get_context("fork").Pool(2) as pool:
        pictures = pool.map_async(drawn, titles).get(timeout=120)
    assert pictures == [drawn(title) for title in titles]
