"""Lint a large C++ tree in several processes. Each takes groups of files as it gets free, and sends back plain verdicts."""

import multiprocessing
from dataclasses import replace
from mmap import mmap
from multiprocessing.connection import Connection
from pathlib import Path

from ..basis import Basis
from ..readers.files import Selection, Share
from ..results import Instance, Report
from .common import Judge


def in_parallel(judge: Judge, selection: Selection, jobs: int, brief: bool) -> Report:
    """The report that `judge` gives, but that only failing instances are sure to have their `entry`."""
    if "fork" not in multiprocessing.get_all_start_methods():
        return judge(selection)
    context, pipes = multiprocessing.get_context("fork"), []
    lock, taken = context.Lock(), mmap(-1, selection.cpp_files)

    def claim(group: int) -> int:
        with lock:
            if taken[group]:
                return 0
            taken[group] = 1
            return taken[:].count(1)

    for _ in range(jobs - 1):
        ours, theirs = context.Pipe(duplex=False)
        share = replace(selection, share=Share(False, claim))
        context.Process(target=_work, args=(judge, share, brief, theirs), daemon=True).start()
        theirs.close()
        pipes.append(ours)
    report, failing = judge(replace(selection, share=Share(True, claim))), set[str]()
    for pipe in pipes:
        try:
            part = pipe.recv()
        except EOFError:  # whatever stopped it happens again here, where it can be reported
            return judge(selection)
        failing |= {str(each.path) for each in part.instances if each.fails()}
        _merge(report, part)
    if failing:  # marks and fixes need what was read
        again = judge(replace(selection, changed=list(map(Path, failing))))
        failing &= {each.path for each in again.instances}
        report.instances = [each for each in report.instances if each.path not in failing]
        report.instances += [each for each in again.instances if each.path in failing]
        report.entries += again.entries
    order = {
        str(file): index
        for index, file in enumerate(file for _, files in selection.files([]) for file in files)
    }
    report.instances.sort(key=lambda each: (order.get(str(each.path), len(order)), str(each.path)))
    report.errors.sort(key=lambda each: order.get(str(each.path), len(order)))
    report.skipped.sort(key=lambda each: order.get(each, len(order)))
    return report


def _work(judge: Judge, share: Selection, brief: bool, pipe: Connection) -> None:
    try:
        report = judge(share)
        report.entries = []
        report.instances = _counted(report.instances) if brief else report.instances
        for each in report.instances:
            each.entry = each.case = None
        pipe.send(report)
    except Exception:
        pipe.close()


def _counted(instances: list[Instance]) -> list[Instance]:
    """Of those with nothing to show, one stands for the rest of its file on its target."""
    kept: dict[object, Instance] = {}
    for each in instances:
        quiet = not each.findings or (each.tolerated and not any(one.silenced for one in each.findings))
        first = kept.setdefault((each.path, each.arch, each.tolerated) if quiet else id(each), each)
        first.copies += 0 if first is each else 1 + each.copies
    return list(kept.values())


def _merge(report: Report, part: Report) -> None:
    report.instances += part.instances
    report.skipped += part.skipped
    report.excluded += part.excluded
    report.sources |= part.sources
    report.notes = list(dict.fromkeys(report.notes + part.notes))
    report.errors = list({str(each): each for each in report.errors + part.errors}.values())
    for basis in part.ck:
        if same := next((each for each in report.ck if _version(each) == _version(basis)), None):
            read = sorted((same.read | basis.read).items())
            same.read.clear()
            same.read.update(read)
            same.unread[:] = sorted({*same.unread, *basis.unread})
        else:
            report.ck.append(basis)


def _version(basis: Basis) -> object:
    return basis.checkout or (basis.asked and basis.day)
