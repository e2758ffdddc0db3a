"""The search problem of Queens Lab's assignments, and the recorder of a student's program.

A student needs only Problem, to try a search out:

    from queens_lab import Problem
    print(search(Problem(8)))

The page and the command both call record(). It judges nothing: it makes the calls that it is
asked to, and reports what happened. record.hpp lists the lines that it sends.
"""

from __future__ import annotations

import builtins
import io
import itertools
import json
import operator
import os
import random
import sys
import time
import types
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NoReturn

State = tuple[int, ...]


class Problem:
    """N queens. A state is a tuple of rows from 0, and an action is a row of the next column."""

    def __init__(self, n: int, costs: Sequence[Sequence[int]] | None = None) -> None:
        self.n = n
        self.initial: State = ()
        self.costs = costs or [[1] * n for _ in range(n)]
        """What a queen costs on each square, as costs[column][row]."""

    def actions(self, state: State) -> list[int]:
        """The rows of the next column that no queen attacks."""
        state = _as_state(state)
        return self._safe_rows(state, len(state)) if len(state) < self.n else []

    def result(self, state: State, action: int) -> State:
        return (*_as_state(state), operator.index(action))

    def goal_test(self, state: State) -> bool:
        state = _as_state(state)
        return len(state) == self.n and all(
            row in self._safe_rows(state[:column], column) for column, row in enumerate(state)
        )

    def path_cost(self, c: float, state: State, action: int, next_state: State) -> float:
        """The cost of a path to next_state, where the path to state costs c."""
        return c + self.costs[len(_as_state(state))][action]

    def h(self, state_or_node: Any) -> int:
        """The sum of each empty column's cheapest safe square, or 10 where it has none."""
        state = _as_state(getattr(state_or_node, "state", state_or_node))
        return sum(
            min((self.costs[column][row] for row in self._safe_rows(state, column)), default=10)
            for column in range(len(state), self.n)
        )

    def _safe_rows(self, state: State, column: int) -> list[int]:
        attacked: set[int] = set()
        for earlier, row in enumerate(state):
            attacked.update((row, row + column - earlier, row - column + earlier))
        return [row for row in range(self.n) if row not in attacked]


def _is_rows(value: object, kinds: tuple[type, ...] = (tuple, list)) -> bool:
    rows: Any = value
    return isinstance(value, kinds) and set(map(type, rows)) <= {int}


def _as_state(value: Any) -> State:
    if not _is_rows(value):
        raise TypeError(f"a state is a tuple of rows, such as (1, 3), and not {_shown(value)}")
    return tuple(value)


def _shown(value: object) -> str:
    """Briefly, and without an address, which would differ from run to run."""
    text = repr(value)
    return f"an object of the class {type(value).__name__}" if " at 0x" in text else text[:80]


_PROGRAM = "<program>"
_WORK_OF_AN_EXPANSION = 50
_WORK_OF_A_LIBRARY_CALL = 3
_CHARACTERS_IN_A_UNIT_OF_WORK = 100
_WORK_BETWEEN_SIGNS_OF_LIFE = 250_000
_MOST_ITEMS = 5000
# They are refused everywhere, or a program's marks would depend on where it is graded.
_MODULES_THAT_NO_BROWSER_HAS = ("curses", "dbm", "readline", "resource", "tkinter", "turtle")


def _line_now() -> int:
    frame: types.FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != _PROGRAM:
        frame = frame.f_back
    return (frame and frame.f_lineno) or 0


def _line_of(error: BaseException) -> int:
    if isinstance(error, SyntaxError) and error.filename == _PROGRAM:
        return error.lineno or 0
    line, traceback = 0, error.__traceback__
    while traceback:
        if traceback.tb_frame.f_code.co_filename == _PROGRAM:
            line = traceback.tb_lineno or 0
        traceback = traceback.tb_next
    return line


def _message_of(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return f"No module named {error.name!r}"
    return str(error.msg if isinstance(error, SyntaxError) else error)[:300]


class _Recorder:
    """Counts the program's work, and gathers its events."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self.send = send
        self.events: list[str] = []
        self.printed: list[str] = []
        self.room_to_print = 0
        self.work_left = 0
        self.next_check = 0

    def report(self, *words: object) -> None:
        self.events.append(" ".join(map(str, words)).replace("\n", "\x1e") + "\n")

    def flush(self) -> None:
        self.report("print", "".join(self.printed))
        self.send("".join(self.events))
        self.events.clear()
        self.printed.clear()

    def allow(self, work: int) -> None:
        self.work_left = work
        self.next_check = max(work - _WORK_BETWEEN_SIGNS_OF_LIFE, 0)
        sys.settrace(self.enter)

    def enter(self, frame: types.FrameType, _event: str, _argument: object) -> Any:
        if frame.f_code.co_filename == _PROGRAM:
            return self.count
        self.work_left -= _WORK_OF_A_LIBRARY_CALL
        return None

    def count(self, _frame: types.FrameType, _event: str, _argument: object) -> Any:
        self.work_left -= 1
        if self.work_left < self.next_check:
            if self.work_left < 0:
                self.give_up(_line_now(), "work")
            self.next_check = max(self.work_left - _WORK_BETWEEN_SIGNS_OF_LIFE, 0)
            self.flush()
        return self.count

    def give_up(self, line: int, lacking: str) -> NoReturn:
        """An exception would not do, as the program could catch it."""
        self.report("limit", line, lacking)
        self.flush()
        os._exit(0)


class _Screen(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, recorder: _Recorder) -> None:
        self.recorder = recorder

    def write(self, text: str) -> int:
        recorder = self.recorder
        recorder.work_left -= len(text) // _CHARACTERS_IN_A_UNIT_OF_WORK
        if recorder.room_to_print > 0:
            recorder.printed.append(text[: recorder.room_to_print])
            if ends := recorder.printed[-1].count("\n"):
                recorder.report("from", _line_now(), ends)
            recorder.room_to_print -= len(text)
            if recorder.room_to_print <= 0:
                recorder.report("cut")
        return len(text)

    def reconfigure(self, **_settings: object) -> None:
        """Programs that print a queen's symbol on Windows ask for UTF-8, which this is."""


def _recorded_problem(recorder: _Recorder, n: int, costs: list[list[int]]) -> Problem:
    class RecordedProblem(Problem):
        def actions(self, state: State) -> list[int]:
            recorder.work_left -= _WORK_OF_AN_EXPANSION
            recorder.report("expand", _line_now(), *_as_state(state)[: n + 1])
            return super().actions(state)

    RecordedProblem.__name__ = Problem.__name__
    return RecordedProblem(n, costs)


def _describe(value: Any) -> Iterable[object]:
    if value is None:
        return ["none"]
    if type(value) in (int, float):
        return ["number", float(value)]
    if _is_rows(value, (tuple, list, range)):
        return ["rows", *value[:100]]
    if _is_rows(value, (set, frozenset)):
        return ["set", *sorted(value)[:100]]
    return ["other", _shown(value)]


def _report_items(recorder: _Recorder, label: str, items: Any) -> None:
    if isinstance(items, dict) and _is_rows(list(items)):
        items = [items[key] for key in sorted(items)]
    if not isinstance(items, (list, tuple, set, Iterator)):
        recorder.report("value", *_describe(items))
        return
    # All are drawn before any is read, as a caller's list() would.
    for item in list(itertools.islice(items, _MOST_ITEMS)):
        recorder.report(label, *_describe(item))


def _call(recorder: _Recorder, name: str, function: Any, arguments: list[Any]) -> None:
    if name == "search":
        found = function(_recorded_problem(recorder, *arguments))
        recorder.report("value", *_describe(getattr(found, "state", found)))
    elif name == "h":
        n, costs, states = arguments
        for state in states:
            recorder.report("item", *_describe(function(tuple(state), Problem(n, costs))))
    elif name == "prune":
        domains = [set(rows) for rows in arguments[0]]
        _report_items(recorder, "item", function(domains, *arguments[1:]))
        _report_items(recorder, "argument", domains)
    elif name == "attacking_pairs":
        recorder.report("value", *_describe(function(*arguments)))
    else:
        _report_items(recorder, "item", function(*arguments))


def _run_trial(recorder: _Recorder, program: str, trial: dict[str, Any]) -> None:
    """The program is loaded afresh, so that no trial depends on another."""
    name = trial["function"]
    module = types.ModuleType("submission" if name else "__main__")
    module.__file__ = "submission.py"
    sys.modules[module.__name__] = module
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = _Screen(recorder)
    sys.setrecursionlimit(1000)
    random.seed(0)
    recorder.room_to_print = trial["output"]
    code = compile(program, _PROGRAM, "exec", dont_inherit=True)
    recorder.allow(trial["loading"])
    exec(code, module.__dict__)
    if not name:
        return
    function = getattr(module, name, None)
    if not callable(function):
        own = (key for key, value in vars(module).items() if _is_function_of(module, value))
        recorder.report("missing", *own)
        return
    recorder.report("loaded")
    recorder.flush()
    recorder.allow(trial["work"])
    if trial["again"]:
        _call(recorder, name, function, trial["arguments"])
        recorder.report("again")
        recorder.allow(trial["work"])
    _call(recorder, name, function, trial["arguments"])


def _is_function_of(module: types.ModuleType, value: object) -> bool:
    return isinstance(value, types.FunctionType) and value.__module__ == module.__name__


def record(program: str, request: str, send: Callable[[str], object]) -> None:
    """Runs a trial for each line of the request. Past a limit, it ends the interpreter."""
    send("ready\n")
    recorder = _Recorder(send)
    sys.argv = ["submission.py"]
    # A pause for an animation would make the marks depend on the clock.
    time.sleep = lambda _seconds: None
    vars(sys)["modules"].update(dict.fromkeys(_MODULES_THAT_NO_BROWSER_HAS))
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    for trial in map(json.loads, request.splitlines()):
        reserve = bytearray(1 << 20)
        try:
            _run_trial(recorder, program, trial)
        except MemoryError as error:
            del reserve
            recorder.give_up(_line_of(error), "memory")
        except BaseException as error:
            sys.settrace(None)
            if trial["function"] or not isinstance(error, SystemExit):
                recorder.report("error", _line_of(error), type(error).__name__, _message_of(error))
        sys.settrace(None)
        recorder.flush()
        send("end\n")


def serve(folder: str, most_bytes: int) -> NoReturn:
    """For the command: records the program in this folder, onto standard output."""
    import resource

    limits = {resource.RLIMIT_AS: most_bytes, resource.RLIMIT_FSIZE: 1 << 24}
    # This one ends a program that has outlived the command.
    limits[resource.RLIMIT_CPU] = 300
    for kind, most in limits.items():
        try:
            resource.setrlimit(kind, (most, most))
        except (ValueError, OSError):
            continue  # A stricter one is in force, or the system has none.
    os.chdir(folder)
    events = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)
    with open("program", encoding="utf-8") as program, open("request", encoding="utf-8") as request:
        texts = program.read(), request.read()
    record(*texts, lambda text: events.write(text.encode(errors="replace")))
    os._exit(0)
