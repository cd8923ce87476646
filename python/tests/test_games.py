import doctest
import pickle
import random
import signal
import subprocess
import sys
import threading
from fractions import Fraction
from pathlib import Path

import hollyhock as hh
import nbclient
import nbformat
import networkx as nx
import pandas as pd
import pytest

HERE = Path(__file__).parent
ROOT = HERE.parent.parent


def test_numbers_behave_as_fractions():
    chance = random.Random(1)
    for _ in range(50):
        a, b = (Fraction(chance.randint(-99, 99), 2 ** chance.randint(0, 5)) for _ in "ab")
        game = hh.Game(a)
        assert [game + b, b - game, 3 * game, -game] == [a + b, b - a, 3 * a, -a]
        assert (game < b, game >= b, hash(game), game.number) == (a < b, a >= b, hash(a), a)
    assert int(hh.Game(10**5000) + 1) == 10**5000 + 1
    assert type(hh.Game("{2|0}").mean) is int


def test_games_are_partly_ordered():
    star, up = hh.Game("*"), hh.Game.from_options([0], [hh.Game("*")])
    assert up > 0 and up.is_confused_with(star) and star != 0 and up.atomic_weight == 1
    assert up.options(hh.RIGHT) == [star] and hh.Game("+-1").cool(1) == star and star.heat(1) == hh.Game("+-1")
    assert len({hh.domineering(2, 2), hh.Game("+-1"), hh.Game("{1|-1}")}) == 1
    assert isinstance(star + hh.nim(1), hh.Position) and (star + hh.nim(1)).outcome is hh.Outcome.P


@pytest.mark.parametrize(
    "call",
    [
        'amazons("x..o")',
        " chomp([3,2])",
        ' clobber("xxo")',
        ' col("a-b", left_only="a")',
        " cram(2,3)",
        " cutcake(2,4)",
        "\n    dawsons_kayles(7)",
        " domineering(2,3)",
        " grundys_game(7)",
        ' hackenbush("BR")',
        " kayles(5,2)",
        " maundy_cake(2,4)",
        " nim(1,2)",
        "\n    nogo(1,4)",
        ' octal("0.77", 5)',
        " officers(6)",
        ' seating_couples("L5R")',
        ' ski_jumps("L..|..R")',
        " snort([[1,2],[2,3]])",
        "\n    subtraction([1,3,4], 6)",
        ' toads_and_frogs("T.TFF")',
        ' toppling_dominoes("BRGB")',
        " wythoff(2,3)",
    ],
)
def test_each_ruleset_agrees_with_the_language(call):
    position = eval(call.strip(), vars(hh))
    assert position.value == hh.Game(call.strip()) == pickle.loads(pickle.dumps(position)).value
    assert position.value == hh.Game.from_options(*([it.value for _, it in position.moves(side)] for side in hh.Player))
    assert "<svg" in position._repr_html_()


def test_networkx_graphs_keep_their_lone_nodes():
    graph = nx.grid_2d_graph(2, 3)
    assert hh.snort(graph, blue=[(0, 0)]).value == hh.Game('snort("a-b-c d-e-f a-d b-e c-f", blue="a")')
    graph.add_node("lone")
    assert hh.col(graph).value == hh.Game("col(grid(2,3)) + *")


def test_reports():
    assert hh.solve("nim(3,4,5)").winning_moves[hh.LEFT] == [("take 2 from the heap of 3", "nim(1, 4, 5)")]
    assert hh.solve(hh.nim(1), misere=True).outcome == "P" and hh.solve("tic_tac_toe()").outcome == "D"
    assert "stalk rule" in hh.explain(hh.hackenbush("BRR")).text and hh.explain("^ > 0").steps
    assert hh.heaps("kayles", 100).period == (71, 12)
    frame = pd.DataFrame(hh.table("1/n", n=range(1, 4)).records)
    assert list(frame.value) == [1, Fraction(1, 2), None] and "power of two" in frame.error[2]
    moves = {(1, 2): ["<b>", 0], "<b>": [0]}
    assert hh.graph(moves) == hh.graph(nx.DiGraph(moves))
    assert [(it["nim_value"], it["winning_moves"]) for it in hh.graph(moves)] == [(2, [0]), (1, [0]), (0, [])]
    assert "<b>" not in hh.graph(moves)._repr_html_()


def test_bad_input_and_limits_raise_ordinary_exceptions():
    for exception, work in [
        (ValueError, lambda: hh.Game("{0|")),
        (ValueError, lambda: hh.Game(Fraction(1, 3))),
        (ValueError, lambda: hh.clobber("xq")),
        (TypeError, lambda: hh.Game(0.5)),
        (TypeError, lambda: hh.Game("*") + "1"),
        (OverflowError, lambda: hh.Game("10^10^9")),
    ]:
        pytest.raises(exception, work)
    with hh.limits(timeout=0.05), pytest.raises(TimeoutError):
        hh.Game("domineering(9,9)")
    with hh.limits(memory=1 << 20), pytest.raises(MemoryError):
        hh.Game("snort(path(200))")


def test_long_work_lets_other_threads_run_and_obeys_ctrl_c():
    for work in [lambda: hh.domineering(9, 9).value, lambda: hh.census("domineering", "6x6")]:
        threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
        pytest.raises(KeyboardInterrupt, work)
    assert hh.domineering(2, 2).value == hh.Game("+-1")


def test_pickles_of_version_1_open():
    game, position = pickle.loads((HERE / "frozen-1.pickle").read_bytes())
    assert (repr(game), str(position)) == ("Game('{1/2|-2}')", "domineering(2,3) + nim(1, 2)")


def test_the_command_is_installed(tmp_path):
    command = Path(sys.executable).with_name("hollyhock")
    ran = subprocess.run([command, "{0|1}", "{0|"], capture_output=True, text=True, cwd=tmp_path, check=False)
    assert (ran.stdout, ran.returncode) == ("1/2\n", 1)


def test_the_manual_and_the_notebook_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs/python.md").read_text().replace("```", "")
    assert doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "manual", None, 0)).failed == 0
    assert doctest.testmod(hh).failed == 0
    notebook = nbclient.execute(nbformat.read(ROOT / "examples/tour.ipynb", 4), timeout=120)
    shown = {kind for cell in notebook.cells for output in cell.get("outputs", []) for kind in output.get("data", {})}
    assert shown >= {"text/latex", "text/html", "image/svg+xml"}
