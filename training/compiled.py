"""Lets numba compile the expert's own feature code. Import this before compiling a caller."""

from __future__ import annotations

from inspect import isfunction
from typing import Any

from numba import int64
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload, register_jitable

from engine.daidi.players import bits, features, shape


@intrinsic
def _popcount(_context: Any, _cards: Any) -> Any:
    return int64(int64), lambda _context, builder, _signature, args: builder.ctpop(args[0])


# numba knows neither int.bit_count nor int.bit_length.
overload(bits.count, strict=False)(lambda cards: lambda cards: _popcount(cards))
overload(bits.highest, strict=False)(lambda cards: lambda cards: 63 - leading_zeros(cards))

_INNERMOST = (shape.set_risk, shape.risk, shape._next_five, shape._ways)

for _module in (bits, shape, features):
    for _function in vars(_module).values():
        if (
            isfunction(_function)
            and _function.__module__ == _module.__name__
            and _function not in (bits.count, bits.highest)
        ):
            register_jitable(forceinline=_function in _INNERMOST)(_function)
