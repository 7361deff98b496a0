"""Runs a command on this process's own Windows console, in code page 932, and prints what became of it as JSON.

With a line on standard input it presses Ctrl-C. With none it waits for the command to end.
"""

import ctypes
import json
import msvcrt
import os
import signal
import subprocess
import sys
from ctypes import wintypes

CTRL_C_EVENT = 0
CELLS = 8000
kernel = ctypes.windll.kernel32


def screen_text(handle):
    text, count = ctypes.create_unicode_buffer(CELLS + 1), wintypes.DWORD()
    kernel.ReadConsoleOutputCharacterW(wintypes.HANDLE(handle), text, CELLS, 0, ctypes.byref(count))
    return text.value


kernel.SetConsoleOutputCP(932)
# A test runner may have been started with Ctrl-C turned off, which its children inherit.
kernel.SetConsoleCtrlHandler(None, False)
signal.signal(signal.SIGINT, lambda *_: None)
screen = os.open("CONOUT$", os.O_RDWR)
process = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=screen, stderr=screen)
try:
    if sys.stdin.readline():
        kernel.GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0)
    print(json.dumps({"code": process.wait(100), "screen": screen_text(msvcrt.get_osfhandle(screen))}))
finally:
    process.kill()
