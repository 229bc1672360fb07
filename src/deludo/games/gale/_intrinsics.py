"""What the kernels need of LLVM and numba lacks: a vector of 16 words, bit counts and a prefetch.

LLVM maps each onto whatever the CPU has. numba's own vectoriser gives up on loops as short as ours.
"""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.extending import lower_builtin, models, register_model, type_callable

# numba's own annotation takes the typing context for an argument of the call.
intrinsic: Any = extending.intrinsic

LANES = 16
_INT32, _INT64 = ir.IntType(32), ir.IntType(64)
_VECTOR = ir.VectorType(_INT32, LANES)


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="deludo.vector")


_vector = _VectorType()


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


def _instruction(signature: Any, emit: Callable[..., Any]) -> tuple[Any, Callable[..., Any]]:
    return signature, lambda context, builder, signature, arguments: emit(builder, *arguments)


def _address(builder: Any, pointer: Any, index: Any, pointee: Any) -> Any:
    return builder.bitcast(builder.gep(pointer, [index]), pointee.as_pointer())


def _pointer_to(numba_type: Any, llvm_type: Any) -> Any:
    @intrinsic
    def pointer(typing: Any, address: Any) -> Any:
        signature = types.CPointer(numba_type)(types.int64)
        return _instruction(signature, lambda builder, at: builder.inttoptr(at, llvm_type.as_pointer()))

    return pointer


# An array would have its references counted at every call, by threads that share the count.
int32_at = _pointer_to(types.int32, _INT32)
int64_at = _pointer_to(types.int64, _INT64)


@intrinsic
def load(typing: Any, words: Any, row: Any) -> Any:
    """The vector with this number."""

    def emit(builder: Any, words: Any, row: Any) -> Any:
        return builder.load(_address(builder, words, builder.mul(row, _INT64(LANES)), _VECTOR), align=4)

    return _instruction(_vector(words, types.int64), emit)


@intrinsic
def store(typing: Any, words: Any, row: Any, vector: Any) -> Any:
    """Write the vector with this number."""

    def emit(builder: Any, words: Any, row: Any, vector: Any) -> None:
        builder.store(vector, _address(builder, words, builder.mul(row, _INT64(LANES)), _VECTOR), align=4)

    return _instruction(types.void(words, types.int64, _vector), emit)


@intrinsic
def prefetch(typing: Any, words: Any, index: Any) -> Any:
    """Ask for `words[index]` to be brought near. Harmless past the end of the array."""

    def emit(builder: Any, words: Any, index: Any) -> None:
        address = _address(builder, words, index, ir.IntType(8))
        shape = ir.FunctionType(ir.VoidType(), [address.type, _INT32, _INT32, _INT32])
        hint = builder.module.declare_intrinsic("llvm.prefetch", [address.type], shape)
        for_reading, first_level, data = _INT32(0), _INT32(3), _INT32(1)
        builder.call(hint, [address, for_reading, first_level, data])

    return _instruction(types.void(words, types.int64), emit)


@intrinsic
def repeat(typing: Any, word: Any) -> Any:
    """The vector with this word in every lane."""

    def emit(builder: Any, word: Any) -> Any:
        first = builder.insert_element(_VECTOR(ir.Undefined), builder.trunc(word, _INT32), _INT32(0))
        return builder.shuffle_vector(first, first, _VECTOR(None))

    return _instruction(_vector(types.int64), emit)


@intrinsic
def reverse_bits(typing: Any, vector: Any) -> Any:
    """Each word from its other end."""

    def emit(builder: Any, vector: Any) -> Any:
        shape = ir.FunctionType(_VECTOR, [_VECTOR])
        return builder.call(builder.module.declare_intrinsic("llvm.bitreverse.v16i32", (), shape), [vector])

    return _instruction(_vector(_vector), emit)


def shuffler(sources: Sequence[int]) -> Any:
    """The function that gives each lane i of a vector the word of lane `sources[i]`."""

    @intrinsic
    def shuffle(typing: Any, vector: Any) -> Any:
        order = _VECTOR(list(sources))
        return _instruction(_vector(_vector), lambda builder, old: builder.shuffle_vector(old, old, order))

    return shuffle


def _bit_counter(count: Callable[[Any, Any], Any]) -> Any:
    @intrinsic
    def counter(typing: Any, word: Any) -> Any:
        return _instruction(types.int64(types.int64), count)

    return counter


_DEFINED_AT_ZERO = ir.IntType(1)(0)
count_bits = _bit_counter(lambda builder, word: builder.ctpop(word))
lowest_bit = _bit_counter(lambda builder, word: builder.cttz(word, _DEFINED_AT_ZERO))
highest_bit = _bit_counter(
    lambda builder, word: builder.sub(_INT64(63), builder.ctlz(word, _DEFINED_AT_ZERO))
)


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
# By 0 to 31 places only: CPUs differ on what more would mean.
_define(operator.lshift, "shl")
