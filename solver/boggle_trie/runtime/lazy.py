"""A property that is computed on first use and then kept, without a lock.

Use it in place of `functools.cached_property`. On Python 3.11 that holds one lock for all the
objects of a class. If a process forks while another thread holds the lock, the child waits for
ever.
"""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar, overload

Value = TypeVar("Value")


class lazy_property(Generic[Value]):
    """Keeps a method's result in the object's `__dict__`, so it works on frozen dataclasses too.

    Two threads may both run the method. Both then get the result that was stored first.
    """

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute = compute
        self.__doc__ = compute.__doc__

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, instance: None, owner: type | None = None) -> Self: ...

    @overload
    def __get__(self, instance: object, owner: type | None = None) -> Value: ...

    def __get__(self, instance: object, owner: type | None = None) -> "Value | Self":
        if instance is None:
            return self
        # From now on Python finds the value in `__dict__`, and does not call this method.
        value: Value = instance.__dict__.setdefault(self._name, self._compute(instance))
        return value
