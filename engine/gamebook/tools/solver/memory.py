"""How much memory this process has used."""

from __future__ import annotations

import ctypes
import sys


class _Counters(ctypes.Structure):
    """Windows's PROCESS_MEMORY_COUNTERS."""

    _fields_ = (
        ("cb", ctypes.c_uint32),
        ("PageFaultCount", ctypes.c_uint32),
        ("PeakWorkingSetSize", ctypes.c_size_t),
        ("others", ctypes.c_size_t * 7),
    )


def peak_megabytes() -> float:
    if sys.platform == "win32":  # which has no `resource` module
        counters, this_process = _Counters(ctypes.sizeof(_Counters)), ctypes.c_void_p(-1)
        if not ctypes.windll.kernel32.K32GetProcessMemoryInfo(
            this_process, ctypes.pointer(counters), counters.cb
        ):
            raise ctypes.WinError()
        return int(counters.PeakWorkingSetSize) / 2**20
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
