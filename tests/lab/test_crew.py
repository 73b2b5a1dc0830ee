"""Results are the same wherever the games are played, and whatever befalls the workers."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from itertools import chain, repeat
from types import SimpleNamespace

import pytest
from tests.lab.bench import alone, lineup

from pentapolis import PentapolisError
from pentapolis.lab.crew import Crew
from pentapolis.lab.measuring.study import Study
from pentapolis.lab.report.report import Report
from pentapolis.lab.runs import Progress, Run
from pentapolis.lab.simulate import simulate

FRAGILE = ["tests.lab.own_bots:CrashesOnce"]


def figures(run, bots=("greedy",)):
    with run:
        study = Study(lineup(bots=bots), 80, run)
    return Report(study).as_json(), study.rows


@pytest.fixture
def fuse(tmp_path, monkeypatch):
    monkeypatch.setenv("LAB_FUSE", str(tmp_path / "fuse"))
    return tmp_path / "fuse"


def test_a_pool_that_loses_a_worker_gives_the_figures_of_one_process(fuse):
    expected = figures(alone(), FRAGILE)
    fuse.touch()
    assert figures(Run(Crew(3)), FRAGILE) == expected
    assert not fuse.exists()


def test_a_bot_that_always_kills_its_worker_ends_the_run():
    with pytest.raises(PentapolisError, match="keep dying near game 1"), Run(Crew(2)) as run:
        simulate(lineup(bots=["tests.lab.own_bots:Crasher"]), 4, run)


def test_workers_that_join_a_cluster_late_are_given_work(monkeypatch):
    """The first games end only once twenty are being played, on a cluster that had one thread."""
    crowd, threads = threading.Barrier(20, timeout=60), chain([1], repeat(20))

    def task(games):
        if games.start < 20:
            crowd.wait()

    with ThreadPoolExecutor(20) as executor:
        cluster = SimpleNamespace(executor=executor, threads=threads.__next__)
        monkeypatch.setattr("pentapolis.lab.cluster.connect", lambda _: nullcontext(cluster))
        chunks = [chunk for chunk, _ in Crew(scheduler="growing").play(task, range(100))]
    assert [*chain(*chunks)] == [*range(100)]


@pytest.mark.slow
def test_a_dask_cluster_that_starts_empty_and_loses_a_worker_gives_the_same_figures(fuse):
    from distributed import LocalCluster

    expected = figures(alone()), figures(alone(), FRAGILE)
    with LocalCluster(
        n_workers=0,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        address = cluster.scheduler_address

        class HireWhenAsked(Progress):
            def idle(self):
                cluster.scale(2)

        assert figures(Run(Crew(scheduler=address), HireWhenAsked())) == expected[0]
        fuse.touch()
        assert figures(Run(Crew(scheduler=address)), FRAGILE) == expected[1]
        assert not fuse.exists()
        with pytest.raises(PentapolisError, match="lost the plot") as failure:
            figures(Run(Crew(scheduler=address)), ["tests.lab.own_bots:LateRaiser"])
        assert failure.value.record.actions
        with pytest.raises(PentapolisError, match="raised SystemExit"):
            figures(Run(Crew(scheduler=address)), ["tests.lab.own_bots:Quitter"])

        class PullThePlug(Progress):
            def advance(self, games):
                cluster.close()

        with (
            pytest.raises(PentapolisError, match=r"The cluster at .* failed"),
            Run(Crew(scheduler=address), PullThePlug()) as run,
        ):
            simulate(lineup(), 100_000, run)
