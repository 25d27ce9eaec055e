"""Running many notebooks at once. Each run is stored as it ends, so that marking can resume."""

import json
import os
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from threading import Event

from bridgemath.classroom.marking.runs import Limits, Run, Script
from bridgemath.classroom.stored import as_data, from_data, read_json, write_json
from bridgemath.errors import BridgeError


@dataclass(frozen=True)
class Runner:
    """Files each run under the code that was run, so a changed notebook is never the old one."""

    folder: Path
    limits: Limits
    jobs: int | None = None

    def run_all(self, notebooks: Iterable[Script]) -> dict[Script, Run]:
        """The threads only wait: the work is in the kernels."""
        stored = {steps: self._load(steps) if steps else [] for steps in notebooks}
        runs = {steps: run for steps, run in stored.items() if run is not None}
        waiting = [steps for steps in stored if steps not in runs]
        if not waiting:
            return runs
        from tqdm import tqdm

        bar = tqdm(desc="Marking", total=len(stored), initial=len(runs), unit=" notebooks")
        from bridgemath.classroom.marking.kernel import run_steps  # nbgrader takes seconds

        cancel = Event()

        def run_one(steps: Script) -> None:
            run = run_steps(steps, self.limits, cancel)
            if not cancel.is_set():
                write_json(self._file(steps), {"limits": self.limits, "effects": run})
                runs[steps] = run

        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
        with bar, ThreadPoolExecutor(self.jobs or cores) as pool:
            try:
                for future in as_completed([pool.submit(run_one, steps) for steps in waiting]):
                    future.result()
                    bar.update()
            finally:
                cancel.set()
                pool.shutdown(cancel_futures=True)
        return runs

    def _file(self, steps: Script) -> Path:
        code = json.dumps([step.code for step in steps])
        return self.folder / f"{sha256(code.encode()).hexdigest()[:32]}.json"

    def _load(self, steps: Script) -> Run | None:
        """The stored run, unless other limits or a newly installed module could change it."""
        try:
            data = read_json(self._file(steps))
            run: Run = from_data(Run, data["effects"])
            other_limits = data["limits"] != as_data(self.limits)
        except (OSError, BridgeError, KeyError, TypeError, AttributeError):
            return None
        stale = any(effect.lacks_module or (effect.stop and other_limits) for effect in run)
        return None if stale else run
