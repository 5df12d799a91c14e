"""The pool by itself, with steps so plain that its spawned workers load none of the product."""

import multiprocessing
import os
import time
from functools import partial
from multiprocessing.connection import wait

import pytest

from worksheet.base.errors import BusyError, TooLargeError
from worksheet.base.i18n import Phrase
from worksheet.base.pool import PooledWork, WorkerError
from worksheet.base.work import AbandonedError, doing, each_of
from worksheet.engine.deadline import Deadline


def pooled(kind=PooledWork):
    work = kind(workers=2, fewest_sheets=4)
    work.take_on(4)
    return work


def test_results_keep_their_order_and_come_from_other_processes():
    with doing(work := pooled()):
        assert each_of(abs, range(0, -40, -1), share=0.5) == list(range(40))
        assert os.getpid() not in each_of(eval, ["__import__('os').getpid()"] * 4)
    assert work.done == pytest.approx(0.5)


def test_a_short_job_starts_no_process():
    work = PooledWork(workers=2, fewest_sheets=4)
    work.take_on(3)
    with doing(work):
        assert each_of(lambda _: os.getpid(), range(3)) == [os.getpid()] * 3


def test_a_job_outlives_a_worker(tmp_path):
    (fuse := tmp_path / "fuse").touch()
    dies_once = f"import os\nif os.path.exists(p := {str(fuse)!r}): os.remove(p); os._exit(9)"
    with doing(pooled()):
        assert each_of(exec, ["", "", dies_once, "", ""]) == [None] * 5
    assert not fuse.exists()


def test_a_step_that_always_kills_its_worker_is_given_up():
    with doing(pooled()), pytest.raises(BusyError):
        each_of(os._exit, [9, 9])


def test_a_fault_tells_its_kind_but_not_its_message():
    with doing(pooled()), pytest.raises(WorkerError, match="ValueError") as fault:
        each_of(int, ["1", "Mia"])
    assert "Mia" not in f"{fault.value} {fault.value.__cause__}"


def test_a_refusal_arrives_as_it_was_raised():
    refusal = TooLargeError("grid", Phrase("Page {number}").given(number=3))
    with doing(pooled()), pytest.raises(TooLargeError) as raised:
        each_of(partial(exec, "raise refusal"), [{"refusal": refusal}] * 2)
    raised.value.say_in("de")
    assert (raised.value.field, str(raised.value)) == ("grid", "Seite 3")


def test_an_abandoned_job_ends_its_workers_in_the_middle_of_a_step(tmp_path):
    class LeftOnceBegun(PooledWork):
        def check(self):
            if (tmp_path / "begun").exists():
                workers.extend(set(multiprocessing.active_children()) - before)
                raise AbandonedError

    workers, before = [], set(multiprocessing.active_children())
    endless = f"open({str(tmp_path / 'begun')!r}, 'w')\nwhile True: __import__('time').sleep(1)"
    with pytest.raises(AbandonedError), doing(pooled(LeftOnceBegun)):
        each_of(exec, [endless] * 3)
    assert workers
    assert all(wait([each.sentinel], timeout=60) for each in workers)


def test_the_deadline_counts_the_workers_time(monkeypatch):
    monkeypatch.setattr("worksheet.engine.deadline.BASE_SECONDS", 0.2)
    monkeypatch.setattr(time, "thread_time", lambda: 0)
    busy = "from time import process_time as t\nend = t() + 0.11\nwhile t() < end: pass"
    with doing(pooled()):
        deadline = Deadline("count")
        deadline.check()
        each_of(exec, [busy] * 2)
        with pytest.raises(TooLargeError):
            deadline.check()
