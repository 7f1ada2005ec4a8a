"""Check JSON from outside against a TypedDict."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

fields_of = cache(get_type_hints)


def options_of(shape: Any) -> tuple[Any, ...]:
    return get_args(shape) if get_origin(shape) in (Union, UnionType) else (shape,)


def fits(value: Any, shape: Any) -> bool:
    """Tell whether a value has that shape. Fields that the shape does not name are allowed."""
    return _test_for(shape)(value)


@cache
def _test_for(shape: Any) -> Callable[[Any], bool]:
    """Return a function that tests for that shape. It is made once, since a work file has thousands of items."""
    if type(shape) is type:
        return lambda value: type(value) is shape or (shape is float and type(value) is int)
    if is_typeddict(shape):
        fields = [(name, _test_for(kind)) for name, kind in fields_of(shape).items()]
        required = shape.__required_keys__
        return lambda value: (
            isinstance(value, dict)
            and required <= value.keys()
            and all(test(value[name]) for name, test in fields if name in value)
        )
    origin = get_origin(shape)
    parts = get_args(shape)
    if origin is Literal:
        return lambda value: value in parts and type(value) is type(parts[parts.index(value)])
    *_, last = tests = list(map(_test_for, parts))
    if origin is list:
        return lambda value: isinstance(value, list) and all(map(last, value))
    if origin is dict:
        return lambda value: isinstance(value, dict) and all(map(last, value.values()))
    assert origin in (Union, UnionType), shape
    return lambda value: any(test(value) for test in tests)
