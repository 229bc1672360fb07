"""What the kernels need of LLVM and numba lacks: a 512-bit vector, bit counts and a prefetch.

LLVM maps each onto whatever the CPU has. numba's own vectoriser gives up on loops as short as ours.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.extending import lower_builtin, models, register_model, type_callable

# numba's own annotation takes the typing context for an argument of the call.
intrinsic: Any = extending.intrinsic

WORDS = 8
_WORD = ir.IntType(64)
_INDEX = ir.IntType(32)
_VECTOR = ir.VectorType(_WORD, WORDS)


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="deludo.vector")


_vector = _VectorType()


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


def _address(context: Any, builder: Any, array_type: Any, array: Any, index: Any, pointee: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), pointee.as_pointer())


def _repeated(builder: Any, word: Any) -> Any:
    first = builder.insert_element(_VECTOR(ir.Undefined), word, _INDEX(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INDEX, WORDS)(None))


@intrinsic
def load(typing: Any, words: Any, index: Any) -> Any:
    """The vector that starts at `words[index]`."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, words, arguments[0], arguments[1], _VECTOR), align=8)

    return _vector(words, types.int64), generate


@intrinsic
def store(typing: Any, words: Any, index: Any, vector: Any) -> Any:
    """Write a vector from `words[index]` on."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _address(context, builder, words, arguments[0], arguments[1], _VECTOR)
        builder.store(arguments[2], address, align=8)

    return types.void(words, types.int64, _vector), generate


@intrinsic
def prefetch(typing: Any, words: Any, index: Any) -> Any:
    """Ask for `words[index]` to be brought near. Harmless past the end of the array."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _address(context, builder, words, arguments[0], arguments[1], ir.IntType(8))
        shape = ir.FunctionType(ir.VoidType(), [address.type, _INDEX, _INDEX, _INDEX])
        hint = builder.module.declare_intrinsic("llvm.prefetch", [address.type], shape)
        for_reading, second_level, data = _INDEX(0), _INDEX(2), _INDEX(1)
        builder.call(hint, [address, for_reading, second_level, data])

    return types.void(words, types.int64), generate


@intrinsic
def repeat(typing: Any, word: Any) -> Any:
    """The vector with this word in every place."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _repeated(builder, arguments[0])

    return _vector(types.int64), generate


def _bit_counter(count: Callable[[Any, Any], Any]) -> Any:
    @intrinsic
    def counter(typing: Any, word: Any) -> Any:
        return types.int64(types.int64), lambda context, builder, signature, words: count(builder, words[0])

    return counter


_DEFINED_AT_ZERO = ir.IntType(1)(0)
count_bits = _bit_counter(lambda builder, word: builder.ctpop(word))
lowest_bit = _bit_counter(lambda builder, word: builder.cttz(word, _DEFINED_AT_ZERO))
highest_bit = _bit_counter(lambda builder, word: builder.sub(_WORD(63), builder.ctlz(word, _DEFINED_AT_ZERO)))


def _define(operation: Any, instruction: str) -> None:
    @type_callable(operation)
    def result_type(typing: Any) -> Any:
        return lambda left, right: _vector if left == right == _vector else None

    @lower_builtin(operation, _VectorType, _VectorType)
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return getattr(builder, instruction)(*arguments)


_define(operator.or_, "or_")
_define(operator.and_, "and_")
_define(operator.xor, "xor")
_define(operator.rshift, "lshr")
