import os
import shutil
import time
from pathlib import Path

import hollyhock as hh
import networkx as nx
import pandas as pd
import pytest
from distributed import Client
from test_rulesets import Kayles


@pytest.fixture(scope="module")
def client():
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
        yield client


class Taking(hh.Ruleset):
    """It fails at one position for as long as a file exists, and notes the positions that it is asked about."""

    def __init__(self, amount, folder):
        self.amount, self.folder = amount, folder

    def moves(self, position, player):
        name, heap = position
        return [(name, heap - self.amount)] if heap >= self.amount else []

    def components(self, position):
        (self.folder / f"asked-{position[0]}").touch()
        if position[0] == 17 and (self.folder / "broken").exists():
            shards = self.folder / "rows.shards"
            while shards.exists() and not [*shards.glob("*.jsonl")]:
                time.sleep(0.01)
            raise KeyError("broken")

    def positions(self, size):
        return ((name, name % 5) for name in range(size))


def test_shards_merge(tmp_path):
    files = [hh.census(Kayles(), 6, values=True, shard=(it, 2), out=tmp_path / str(it)).out for it in (1, 2)]
    merged, whole = hh.merge_census(files, tmp_path / "merged"), hh.census(Kayles(), 6, values=True, out=tmp_path / "w")
    assert merged.records == whole.records and whole.positions == 36
    assert list(pd.DataFrame(whole.records).columns) == ["index", "position", "value", "outcome", "temperature"]
    assert hh.census("snort", positions=["CF\n", "", b"CF", nx.star_graph(3), hh.snort("a-b")]).distinct_values == 2
    assert hh.census(Kayles(), positions=[Kayles().position((3,)), (1,)]).distinct_values == 2
    found = hh.census("domineering", "3x4", out=tmp_path / "hot")
    assert pd.DataFrame(found.records).temperature.max() == found.hottest.temperature == 1.5
    with pytest.raises(TypeError, match="give that ruleset"):
        hh.census("nim", positions=[Kayles().position((1,))])


@pytest.mark.parametrize("is_spread", [False, True])
def test_a_stopped_census_resumes_unless_its_rules_have_changed(tmp_path, client, is_spread):
    def census(amount, name="rows"):
        cluster = {"client": client, "shards": 12} if is_spread else {}
        return hh.census(Taking(amount, tmp_path), 40, out=tmp_path / name, **cluster)

    def refused():
        with pytest.raises(ValueError, match="other positions or rules"):
            census(2)

    expected = census(1, "whole").out.read_bytes()
    (tmp_path / "broken").touch()
    pytest.raises(KeyError, census, 1)
    (tmp_path / "broken").unlink()
    refused()
    for path in tmp_path.glob("asked-*"):
        path.unlink()
    assert census(1).out.read_bytes() == expected
    assert 0 < len([*tmp_path.glob("asked-*")]) < 40 and not [*tmp_path.glob("rows.*")]
    refused()
    with pytest.raises(ValueError, match="a different census"):
        hh.census("cram", "6x6", out=tmp_path / "rows", client=client if is_spread else None)
    assert census(1).out.read_bytes() == expected


def test_a_file_of_version_1_knows_its_ruleset(tmp_path):
    out = shutil.copy(Path(__file__).with_name("frozen-census-1.jsonl"), tmp_path)
    assert hh.census(Kayles(), 20, values=True, out=out).records[1]["position"] == "Kayles((0, 1))"


def test_a_defined_position_is_known_by_its_moves(tmp_path):
    one, other = (hh.Position(f"f(n) = {{{it} * n | -n}}; f(1) + *") for it in (1, 9))
    [row] = hh.census("nim", positions=[one], out=tmp_path / "rows")
    assert str(one) == str(other) and hh.Position(row["position"]) == one
    with pytest.raises(ValueError, match="other positions"):
        hh.census("nim", positions=[other], out=tmp_path / "rows")


def test_an_interrupted_spelling_leaves_no_row(tmp_path):
    class Once(Kayles):
        calls = 0

        def spelling(self, rows):
            Once.calls += rows == (2, 2)
            if rows == (2, 2) and Once.calls == 2:
                raise KeyboardInterrupt
            return str(rows)

    pytest.raises(KeyboardInterrupt, hh.census, Once(), 3, out=tmp_path / "rows")
    assert hh.census(Once(), 3, out=tmp_path / "rows").records[-1]["position"] == "(2, 2)"


class Fatal(Kayles):
    """The first worker to come to one position is killed."""

    def __init__(self, flag):
        self.flag, self.home = flag, os.getpid()

    def components(self, rows):
        if rows == (9, 4) and os.getpid() != self.home and not self.flag.exists():
            self.flag.touch()
            os.kill(os.getpid(), 9)
        return super().components(rows)


def test_a_cluster_that_loses_a_worker_agrees_with_one_machine(tmp_path, client):
    for index, (rules, size) in enumerate([(Fatal(tmp_path / "killed"), 12), ("domineering", (3, 4))]):
        alone = hh.census(rules, size, where="value != 0", out=tmp_path / f"alone{index}")
        spread = hh.census(rules, size, where="value != 0", out=tmp_path / f"spread{index}", client=client, shards=6)
        assert alone.rows > 0 and spread.out.read_bytes() == alone.out.read_bytes()
    assert (tmp_path / "killed").exists()
    assert hh.census("snort", positions=iter(["CF", hh.snort("a-b")]), client=client).distinct_values == 2


def test_a_module_that_the_workers_lack_is_an_error(tmp_path, monkeypatch, client):
    (tmp_path / "only_here.py").write_text("import test_rulesets\nclass Rules(test_rulesets.Kayles): pass")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ModuleNotFoundError, match="only_here"):
        hh.census(__import__("only_here").Rules(), 3, client=client)


def test_lines_are_read_as_the_command_reads_them():
    lines = [b'\xef\xbb\xbf"..|.."\r\n', "# boards", "", b"\xb11", "#..|..."]
    with pytest.warns(UserWarning, match="a board goes in quotes"):
        assert hh.census("domineering", positions=lines).positions == 2
