"""How every kernel is compiled, and the processor's own instructions for bits.

No kernel allocates, which spares it reference counting, and none holds the GIL. Numba's disk cache
notices changes only to a kernel's own file: after changing this one, delete the ``.nbi`` files.
"""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic

_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}
_njit: Any = numba.njit
unsigned: Any = np.uint64  # such an index needs no check for being negative


def kernel(function: Callable[..., Any]) -> Any:
    try:
        return _njit(cache=True, no_cfunc_wrapper=True, **_OPTIONS)(function)
    except RuntimeError:  # Neither the package's folder nor the user's cache can be written.
        return _njit(no_cfunc_wrapper=True, **_OPTIONS)(function)


def helper(function: Callable[..., Any]) -> Any:
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "forceinline": True}
    return _njit(**_OPTIONS, **options)(function)


def _instruction(emit: Callable[[Any, Any], Any]) -> Any:
    def typed(context: Any, value: Any) -> Any:
        return numba.int64(numba.int64), lambda _c, builder, _s, args: emit(builder, args[0])

    return intrinsic(typed)


ones = _instruction(lambda b, x: b.ctpop(x))
lowest = _instruction(lambda b, x: b.cttz(x, numba.core.cgutils.false_bit))
highest = _instruction(lambda b, x: b.sub(x.type(63), b.ctlz(x, numba.core.cgutils.false_bit)))
