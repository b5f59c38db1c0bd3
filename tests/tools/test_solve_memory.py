"""`solve --memory` measures something on every system."""

import ctypes
import struct
import sys
from types import SimpleNamespace

from gamebook.tools.solver import memory


def test_the_peak_counts_what_is_held():
    held = b"x" * 2**26
    assert len(held) / 2**20 < memory.peak_megabytes() < 2**16


def test_on_windows_the_peak_working_set_is_read(monkeypatch):
    def fill(process, counters, size):
        """PROCESS_MEMORY_COUNTERS is two DWORDs and eight SIZE_Ts, of which the peak comes first."""
        data = struct.pack("II8N", size, 1, 300 * 2**20, *range(7))
        assert (process.value, size) == (ctypes.c_void_p(-1).value, len(data))
        ctypes.memmove(counters, data, size)
        return 1

    windll = SimpleNamespace(kernel32=SimpleNamespace(K32GetProcessMemoryInfo=fill))
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "windll", windll, raising=False)
        patch.setattr(sys, "platform", "win32")
        assert memory.peak_megabytes() == 300
