"""Check JSON from outside against a TypedDict."""

from __future__ import annotations

from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

fields_of = cache(get_type_hints)


def options_of(shape: Any) -> tuple[Any, ...]:
    return get_args(shape) if get_origin(shape) in (Union, UnionType) else (shape,)


def fits(value: Any, shape: Any) -> bool:
    """Fields that the shape does not name are allowed."""
    if type(shape) is type:
        return type(value) is shape or (shape is float and type(value) is int)
    if is_typeddict(shape):
        fields = fields_of(shape).items()
        is_whole = isinstance(value, dict) and shape.__required_keys__ <= value.keys()
        return is_whole and all(fits(value[name], kind) for name, kind in fields if name in value)
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Literal:
        return any(type(value) is type(part) and value == part for part in parts)
    if origin is list:
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(fits(item, parts[1]) for item in value.values())
    assert origin in (Union, UnionType), shape
    return any(fits(value, part) for part in parts)
