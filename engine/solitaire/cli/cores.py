"""How many cores this process may use, which in a container is fewer than the machine has."""

import os
from collections.abc import Iterator
from pathlib import Path


def usable_cores(root: Path = Path("/")) -> int:
    """Returns the fewest cores that its affinity and its control groups allow, and at least one."""
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    return max(1, min([cores, *_quotas(root)]))


def _quotas(root: Path) -> Iterator[int]:
    """Yields each quota, rounded down: a worker on part of a core would not get its seconds."""
    for entry in _text(root / "proc/self/cgroup").splitlines():
        _, controllers, name = entry.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        # Version 1 names its controllers, and mounts them in folders of their own.
        files = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
        group = Path(name.lstrip("/"))
        for folder in (group, *group.parents):
            mounted = root / "sys/fs/cgroup" / controllers / folder
            match " ".join(_text(mounted / file) for file in files).split():
                case [quota, period] if quota.isdecimal():
                    yield int(quota) // int(period)


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
