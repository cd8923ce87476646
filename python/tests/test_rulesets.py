import dataclasses
import gc
import itertools
import pickle
import signal
import threading
import weakref

import cloudpickle
import hollyhock as hh
import pytest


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
    assert hh.solve(position).winning_moves[hh.LEFT][0].position.terms[0].state == (0, 1)
    after = position.moves(hh.LEFT)[1].position
    assert str(pickle.loads(cloudpickle.dumps(after))) == str(after)


def test_an_exception_comes_through_intact():
    fault = KeyError("mine")

    def fail(*_):
        raise fault

    splitting, naming = Kayles(), Kayles()
    splitting.components = naming.spelling = fail
    for position in [Moves(fail).position(1), splitting.position((2,)), naming.position((2,))]:
        with pytest.raises(KeyError) as raised:
            hh.solve(position)
        assert raised.value is fault and raised.traceback[-1].name == "fail"
    with pytest.raises(TypeError, match="unhashable"):
        hh.solve(Moves(lambda _: [[]]).position(1))


def test_a_forgotten_list_is_named():
    for found in [None, 3, "ab"]:
        with pytest.raises(TypeError, match="moves gives a list"):
            hh.solve(Moves(lambda _, found=found: found).position(1))


def test_ctrl_c_stops_a_ruleset_that_never_answers():
    def spin(_):
        while True:
            pass

    threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
    pytest.raises(KeyboardInterrupt, hh.solve, Moves(spin).position(1))


def test_a_ruleset_runs_on_the_callers_thread_and_may_ask_questions():
    caller = threading.current_thread()
    rules = Moves(lambda n: range(hh.Game(hh.nim(n)).nim_value) if threading.current_thread() is caller else None)
    assert rules.position(5).value == hh.Game("*5")


def test_positions_are_remembered_only_when_asked():
    asked = []
    rules = Moves(lambda n: asked.append(n) or range(n))
    assert [it["value"] for it in hh.table(lambda n: rules.position(n), n=range(30))] == [*map(hh.nim, range(30))]
    assert len(asked) == 2 * 30
    position = rules.position(5)
    total = hh.Position("{-G | 2 * G} + 1", G=position)
    assert position.value == hh.Game("*5") and total.value != hh.Game("1*")
    rules.given = lambda _: []
    assert [position.value, hh.solve(position).value, total.value] == [0, 0, hh.Game("1*")]


def test_sets_are_spelled_in_order():
    @dataclasses.dataclass(frozen=True)
    class Hand:
        cards: tuple

    text = Kayles().spelling(Hand((frozenset("zyxw"), frozenset({frozenset({16, 8})}))))
    assert text.endswith("Hand(cards=(frozenset({'w', 'x', 'y', 'z'}), frozenset({frozenset({8, 16})}))))")


@pytest.mark.parametrize("misere", [False, True])
def test_a_loop_is_reported_with_its_cycle(misere):
    with pytest.raises(ValueError, match=r"by Moves\((\d)\) -> Moves\(\d\) -> Moves\(\d\) -> Moves\(\1\)$"):
        hh.solve(Moves(lambda n: [(n + 1) % 3]).position(7), misere=misere)


def test_deep_play_starts_again_on_a_larger_stack():
    threads = set()
    rules = Moves(lambda n: threads.add(threading.get_ident()) or ([n - 1] if n else []))
    assert hh.census(rules, positions=[60_001, 2], where="misere_outcome(position) == P").rows == 1
    assert len(threads) > 1
    with pytest.raises(ZeroDivisionError):
        hh.solve(Moves(lambda n: [n - n // n]).position(60_000))
    threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
    pytest.raises(
        KeyboardInterrupt,
        hh.solve,
        Moves(lambda n: [n - 1] if n > 0 else itertools.repeat(-1) if n == 0 else []).position(60_000),
    )


def test_long_play_needs_no_deep_stack_and_its_positions_are_freed():
    rules = Moves(lambda n: [n - 1] if n else [])
    assert rules.position(20_001).value == hh.Game("*")
    watched = weakref.ref(rules)
    del rules
    gc.collect()
    assert watched() is None
