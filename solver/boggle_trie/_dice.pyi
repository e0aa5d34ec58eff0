def text(
    faces: tuple[str, ...],
    ends: tuple[int, ...],
    weighted: bool,
    size: tuple[int, int],
    key: int,
    first: int,
    count: int,
    /,
) -> str: ...
def census(words: str, /) -> dict[str, int]: ...
