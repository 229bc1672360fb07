"""Compiling the kernels once, into a cache of the user's that can fail without harm."""

from collections.abc import Callable
from typing import Any

import numba


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    return numba.njit(nogil=True, error_model="numpy")(function)
