import gc
import os
import pickle
import weakref

import cloudpickle
import hollyhock as hh
import pytest
from distributed import Client


class Kayles(hh.Ruleset):
    def moves(self, rows, player):
        for index, row in enumerate(rows):
            for taken in (1, 2):
                for left in range(row - taken + 1):
                    yield rows[:index] + (left, row - taken - left) + rows[index + 1 :]

    def components(self, rows):
        return [(row,) for row in rows if row]

    def positions(self, size):
        return ((a, b) for a in range(size) for b in range(size))


class Moves(hh.Ruleset):
    def __init__(self, moves):
        self.given = moves

    def moves(self, position, player):
        return self.given(position)


def test_a_python_ruleset_agrees_with_the_built_in_one():
    rules = Kayles()
    for heap in range(25):
        assert rules.position((heap,)).value == hh.kayles(heap).value
    position = rules.position((3,)) + hh.nim(1)
    assert hh.solve(position, misere=True).outcome == hh.solve("kayles(3) + nim(1)", misere=True).outcome
    assert hh.solve(position).winning_moves[hh.LEFT][0].move.startswith("in part 1, move to Kayles(")
    assert hh.explain(position).value == hh.Game("*2")
    after = position.moves(hh.LEFT)[1][1]
    assert str(pickle.loads(cloudpickle.dumps(after))) == str(after)


def test_an_exception_comes_through_intact():
    fault = KeyError("mine")

    def fail(*_):
        raise fault

    splitting = Kayles()
    splitting.components = fail
    for position in [Moves(fail).position(1), splitting.position((2,))]:
        with pytest.raises(KeyError) as raised:
            hh.solve(position)
        assert raised.value is fault and raised.traceback[-1].name == "fail"
    with pytest.raises(TypeError, match="unhashable"):
        hh.solve(Moves(lambda _: [[]]).position(1))


def test_a_loop_is_reported_with_its_cycle():
    with pytest.raises(ValueError, match=r"by Moves\((\d)\) -> Moves\(\d\) -> Moves\(\d\) -> Moves\(\1\)$"):
        hh.solve(Moves(lambda n: [(n + 1) % 3]).position(7))


def test_long_play_needs_no_deep_stack_and_its_positions_are_freed():
    rules = Moves(lambda n: [n - 1] if n else [])
    assert rules.position(20_001).value == hh.Game("*")
    watched = weakref.ref(rules)
    del rules
    gc.collect()
    assert watched() is None


def test_shards_merge(tmp_path):
    files = [hh.census(Kayles(), 6, values=True, shard=(it, 2), out=tmp_path / str(it)).out for it in (1, 2)]
    merged, whole = hh.merge_census(files, tmp_path / "merged"), hh.census(Kayles(), 6, values=True, out=tmp_path / "w")
    assert list(merged.records()) == list(whole.records()) and whole.positions == 36
    assert hh.census("snort", positions=["CF\n", hh.snort("a-b")]).distinct_values == 2


class Fatal(Kayles):
    """The first worker to come to one position is killed."""

    def __init__(self, flag):
        self.flag, self.home = flag, os.getpid()

    def moves(self, rows, player):
        if rows == (9,) and os.getpid() != self.home and not self.flag.exists():
            self.flag.touch()
            os.kill(os.getpid(), 9)
        return super().moves(rows, player)


def test_a_cluster_that_loses_a_worker_agrees_with_one_machine(tmp_path, monkeypatch):
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
        for index, (rules, size) in enumerate([(Fatal(tmp_path / "killed"), 12), ("domineering", (3, 4))]):
            alone = hh.census(rules, size, where="value != 0", out=tmp_path / f"alone{index}")
            spread = hh.census(
                rules, size, where="value != 0", out=tmp_path / f"spread{index}", client=client, shards=6
            )
            assert alone.rows > 0 and spread.out.read_bytes() == alone.out.read_bytes()
        (tmp_path / "only_here.py").write_text("import test_rulesets\nclass Rules(test_rulesets.Kayles): pass")
        monkeypatch.syspath_prepend(tmp_path)
        with pytest.raises(ModuleNotFoundError, match="only_here"):
            hh.census(__import__("only_here").Rules(), 3, client=client)
    assert (tmp_path / "killed").exists()
