"""Runs a student's cells with nbgrader's executor, in a scratch folder and under a watchdog.

nbgrader limits only the time of a cell, and its interrupt can be ignored. The watchdog also limits
memory and output, and ends the kernel outright. The run then starts again without that cell, so
that the other problems are still marked. The key never enters the kernel.
"""

import logging
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

import psutil
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient.exceptions import CellExecutionComplete, CellTimeoutError, DeadKernelError
from nbformat import from_dict
from nbgrader.preprocessors import Execute

from bridgemath.classroom.marking.findings import Found
from bridgemath.classroom.marking.probe import REPORT
from bridgemath.classroom.marking.repair import CodeCell
from bridgemath.classroom.marking.runs import Effect, Limits, Run
from bridgemath.errors import BridgeError
from bridgemath.questions import IMPORTS, Answer

MAX_OUTPUT_CHARACTERS = 20_000_000
MAX_OUTPUT_MESSAGES = 10_000
FLOOD_CHARACTERS, FLOOD_MESSAGES = 100_000, 500
"""A cell that runs out of time after printing this much is reported for its output."""
MAX_STOPS = 3
START_SECONDS = 300
MAX_FILE_BYTES = 100_000_000

# A kernel obeys `exit()` only some moments later, when another cell would get the blame.
_SETUP = f"""{IMPORTS}
from bridgemath.classroom import check, paper_notation
paper_notation()
get_ipython().ask_exit = lambda: __import__("os")._exit(0)"""
_PROBE = "__import__('bridgemath.classroom.marking.probe', fromlist=['report']).report()"
# Loading the debugger, which marking never uses, is a good part of a kernel's start.
_LAUNCH = (
    "import runpy, sys; sys.modules['debugpy'] = None; "
    "runpy.run_module('ipykernel_launcher', run_name='__main__')"
)
_QUIET = logging.Logger("bridgemath.kernel", logging.CRITICAL + 1)


def run_steps(steps: Sequence[CodeCell], limits: Limits, cancel: Event) -> Run:
    """Run the cells from the top. One that lacks a name is tried again after the others."""
    stopped: Run = []
    deadline = 0.0
    while True:
        skipped = {effect.step for effect in stopped}
        queue = [index for index in range(len(steps)) if index not in skipped]
        run: Run = []
        with _started(limits, cancel) as kernel:
            deadline = deadline or time.monotonic() + limits.total_seconds
            while queue and not kernel.stop:
                for index in queue:
                    seconds = min(limits.seconds, deadline - time.monotonic())
                    run.append(kernel.run(index, steps[index].code, seconds))
                    if kernel.stop:
                        break
                early = [o.step for o in run[-len(queue) :] if o.error.startswith("NameError")]
                queue = early if len(early) < len(queue) else []
        if not kernel.stop:
            return run + stopped
        stopped.append(run.pop())
        rest = stopped[-1].step < len(steps) - 1
        if not rest or len(stopped) == MAX_STOPS or time.monotonic() > deadline or cancel.is_set():
            return run + stopped


def _node(**fields: Any) -> Any:
    return from_dict(fields)  # type: ignore[no-untyped-call]


class _Kernel(Execute):  # type: ignore[misc]
    """Keeps only what marking needs of a cell's output, so a flood cannot fill the memory."""

    def __init__(self, manager: AsyncKernelManager) -> None:
        super().__init__(log=_QUIET)
        self.km, self.nb = manager, _node(cells=[None], metadata={})
        self.timeout, self.startup_timeout, self.iopub_timeout = None, START_SECONDS, 60
        self.record_timing, self.shutdown_kernel = False, "immediate"
        self.stop: Found | None = None
        self.deadline = time.monotonic() + START_SECONDS
        self.answers: dict[int, Answer] = {}
        self._begin_cell()

    def _begin_cell(self) -> None:
        self.shown = self.error = ""
        self.characters = self.messages = 0

    def process_message(self, msg: dict[str, Any], cell: Any, cell_index: int) -> None:
        kind, content = msg["msg_type"], msg["content"]
        if kind == "status" and content["execution_state"] == "idle":
            raise CellExecutionComplete
        data = content.get("data", {})
        self.messages += 1
        self.characters += len(content.get("text", "")) + sum(len(str(v)) for v in data.values())
        if REPORT in data:
            with suppress(ValueError, TypeError, AttributeError):
                self.answers = {int(n): Answer(**fields) for n, fields in data[REPORT].items()}
        elif kind == "error":
            self.error = f"{content['ename']}: {content['evalue']}"[:300]
            self.error = re.sub(r" \(\d+\.py, (line \d+)\)", r" (\1)", self.error)
        elif kind == "execute_result":
            self.shown = str(data.get("text/plain", ""))[:200]
        elif kind == "stream" and content["name"] == "stdout" and content["text"].strip():
            self.shown = content["text"][-200:].strip().rpartition("\n")[2]

    def run(self, step: int, code: str, seconds: float) -> Effect:
        before = self.answers
        self._begin_cell()
        self.deadline = time.monotonic() + seconds
        try:
            self._execute(code)
            effect = Effect(step, {}, self.shown, self.error)
            self._execute(_PROBE)
        except (DeadKernelError, CellTimeoutError):
            self.stop = self.stop or Found.DEAD_KERNEL
        self.deadline = time.monotonic() + START_SECONDS
        if self.error.startswith("MemoryError"):
            self.stop = Found.OUT_OF_MEMORY
        if self.stop:
            return Effect(step, {}, stop=self.stop)
        return replace(
            effect, answers={n: a for n, a in self.answers.items() if before.get(n) != a}
        )

    def _execute(self, code: str) -> None:
        self.execute_cell(_node(cell_type="code", source=code, metadata={}, outputs=[]), 0)

    def breach(self, processes: list[psutil.Process], limits: Limits) -> Found | None:
        """Whichever limit has been passed."""
        if self.characters > MAX_OUTPUT_CHARACTERS or self.messages > MAX_OUTPUT_MESSAGES:
            return Found.ENDLESS_OUTPUT
        if sum(process.memory_info().rss for process in processes) > limits.megabytes * 10**6:
            return Found.OUT_OF_MEMORY
        if time.monotonic() > self.deadline:
            flood = self.characters > FLOOD_CHARACTERS or self.messages > FLOOD_MESSAGES
            return Found.ENDLESS_OUTPUT if flood else Found.TIMEOUT
        return None


def _watch(kernel: _Kernel, pid: int, limits: Limits, cancel: Event, done: Event) -> None:
    """End the kernel, and all that it started, at a limit or when the run is over."""
    family: list[psutil.Process] = []
    while not kernel.stop:
        over = done.wait(0.1)
        with suppress(psutil.Error):  # a process may end at any moment
            leader = family[0] if family else psutil.Process(pid)
            family = [leader, *leader.children(recursive=True)]
            if stop := Found.HALTED if cancel.is_set() else kernel.breach(family, limits):
                kernel.stop = stop
        if over:
            break
    for process in family:
        with suppress(psutil.Error):
            process.kill()


@contextmanager
def _started(limits: Limits, cancel: Event) -> Iterator[_Kernel]:
    with TemporaryDirectory(prefix="bm-", ignore_cleanup_errors=True) as scratch:
        work = os.path.join(scratch, "work")
        os.mkdir(work)
        # With no folders to search, "python3" is this very Python, which has bridgemath.
        specs = KernelSpecManager(kernel_dirs=[])
        manager = AsyncKernelManager(kernel_spec_manager=specs, log=_QUIET)
        if spec := manager.kernel_spec:
            spec.argv = [sys.executable, "-c", _LAUNCH, "-f", "{connection_file}"]
        manager.connection_file = os.path.join(scratch, "kernel.json")
        if sys.platform != "win32" and len(scratch) < 80:  # kernels cannot then race for a port
            manager.transport, manager.ip = "ipc", os.path.join(scratch, "socket")
        kernel, done = _Kernel(manager), Event()
        silence = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        try:
            with kernel.setup_kernel(
                cleanup_kc=True, cwd=work, env=_environment(scratch), **silence
            ):
                pid = manager.provisioner.pid  # type: ignore[union-attr]
                _confine(pid, limits)
                watchdog = Thread(target=_watch, args=(kernel, pid, limits, cancel, done))
                watchdog.start()
                try:
                    setup = kernel.run(-1, _SETUP, START_SECONDS)
                    if setup.error or setup.stop:
                        raise RuntimeError(setup.error or setup.stop)
                    yield kernel
                finally:
                    done.set()
                    watchdog.join()
        except RuntimeError as error:
            raise BridgeError(f"could not start Python to run the notebooks: {error}") from error


def _confine(pid: int, limits: Limits) -> None:
    """Where the system can, it too ends a loop, which would outlive a marker that was killed."""
    if sys.platform == "linux":
        seconds = 2 * limits.total_seconds + 60
        with suppress(psutil.Error, ValueError):  # the limits in force may be lower already
            psutil.Process(pid).rlimit(psutil.RLIMIT_CPU, (seconds, seconds))
            psutil.Process(pid).rlimit(psutil.RLIMIT_FSIZE, (MAX_FILE_BYTES, MAX_FILE_BYTES))


def _environment(scratch: str) -> dict[str, str]:
    """Enough to run Python, and neither the teacher's secrets nor the way to the solutions."""
    wanted = re.compile(
        r"(?i)PATH|HOME|LANG|LC_.*|PYTHON.*|.*LIBRARY_PATH"
        r"|PATHEXT|SYSTEM.*|USERPROFILE|.*APPDATA|COMSPEC|WINDIR"
    )
    kept = {name: value for name, value in os.environ.items() if wanted.fullmatch(name)}
    places = dict.fromkeys(("IPYTHONDIR", "TMPDIR", "TEMP", "TMP"), scratch)
    one_core = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
    return kept | places | one_core | {"PIP_NO_INDEX": "1", "PYTHONHASHSEED": "0"}
