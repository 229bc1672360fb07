"""What all records have in common, and the means by which pydantic checks those that users write.

pydantic is slow to import, and a scan makes its own records. So only a file that is read brings it in.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import fields

from deludo.core.errors import unknown

# The loader fills these in.
_INTERNAL = ("place", "meant_of", "comments")


class Validator(Struct, frozen=True):
    """For `Annotated`: what is done to a value `before` and `after` its type is checked."""

    after: Callable[[Any], Any] = lambda value: value
    before: Callable[[Any], Any] = lambda value: value

    def __get_pydantic_core_schema__(self, kind: Any, schema_of: Any) -> Any:
        return self.wrapped(schema_of(kind))

    def wrapped(self, schema: Any) -> Any:
        from pydantic_core.core_schema import no_info_after_validator_function as after
        from pydantic_core.core_schema import no_info_before_validator_function as before

        return after(self.after, before(self.before, schema))


class Record(Struct, frozen=True, omit_defaults=True):
    def only(self, *names: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names}

    def check(self) -> None:
        """Raise ValueError if the fields that a user has given do not fit together."""

    @classmethod
    def of(cls, given: dict[str, Any]) -> Self:
        """Make the record of fields that are each valid, under the names that users write."""
        names = dict(zip(cls.__struct_encode_fields__, cls.__struct_fields__, strict=True))
        record = cls(**{names[name]: value for name, value in given.items()})
        record.check()
        return record

    @classmethod
    def __get_pydantic_core_schema__(cls, _kind: Any, schemas: Any) -> Any:
        from pydantic_core.core_schema import typed_dict_field, typed_dict_schema

        own = {
            each.encode_name: typed_dict_field(schemas.generate_schema(each.type), required=each.required)
            for each in fields(cls)
        }
        return Validator(cls.of, lambda data: with_known_fields(data, [*own])).wrapped(typed_dict_schema(own))


def with_known_fields(data: Any, names: Sequence[str]) -> Any:
    from pydantic_core import PydanticCustomError

    if not isinstance(data, dict):
        raise ValueError("expected lines of the form 'field: value'")
    if wrong := [name for name in data if name not in names]:
        cause = unknown("field", wrong[0], (name for name in names if name not in _INTERNAL))
        raise PydanticCustomError("unknown", str(cause), {"at": wrong[0]})
    return data


def such_that(holds: Callable[[Any], object], cause: str) -> Validator:
    """Make a validator that refuses some values. `cause` may have `{!r}` for the value."""

    def checked(value: Any) -> Any:
        if not holds(value):
            raise ValueError(cause.format(value))
        return value

    return Validator(checked)


def matching(pattern: str, words: str) -> Validator:
    return such_that(lambda text: re.fullmatch(pattern, text), f"expected {words}, not {{!r}}")
