"""The sizes past which input is refused. All are far above what real boards and lists need."""

from ..errors import InputError, quote, unboxed, whole_number

MAX_CELLS = 10_000_000
MAX_BOARD_CHARACTERS = 100_000_000  # in the text of one board
MAX_BOARD_LETTERS = 12_000_000  # of those, all but spaces, separators, brackets and quotes
MAX_MESSAGE_CHARACTERS = 10_000  # in a text that is searched for a board among its prose
MAX_TILE_LETTERS = 100
MAX_SPECIAL_TILES = 65_000  # different tiles on one board that are not one plain letter
MAX_WORD_LETTERS = 100_000
MAX_STACKED_ACCENTS = 30  # on one letter, as in Unicode's stream-safe text
MAX_FILE_BYTES = 256 * 2**20  # after decompression
MAX_PICTURE_BYTES = 200 * 2**20
MAX_PICTURE_PIXELS = 70_000_000  # a 64-megapixel photo fits
MAX_PICTURE_SIDE = 65_535  # as in JPEG; each row costs memory, however short it is
MAX_NESTING = 16  # brackets in a pasted literal or a JSON list
MAX_POINTS = 1_000_000  # any one figure in a game's score tables
MAX_WORKERS = 1024
MAX_RULE_FILE_CHARACTERS = 100_000
MAX_PLAYER_CHARACTERS = 2_000_000  # in one player's list; room for the whole default dictionary
MAX_PLANTED_WORDS = 500  # in one file
MAX_DRAWN_CELLS = 10_000  # in a drawing of a board
MAX_SWAPS = 3
MAX_SWAP_CELLS = 64  # on a board that is searched with swaps
MAX_SWAPS_AND_WILDCARDS = 5  # together, where there are any swaps
MAX_SWAP_PATHS = 1_000_000_000  # that one search with swaps walks
MAX_HELD_SWAP_PATHS = 1_000_000  # of those, in memory at once; kernel/swaps.h has it too
MAX_TOP_BOARDS = 10_000  # that one search for the best boards keeps

# The web server is shared, so it allows one request far less.
MAX_REQUEST_BYTES = 64 * 2**10
MAX_UPLOAD_BYTES = 20 * 2**20  # of a picture
MAX_REQUEST_CELLS = 1024
MAX_REQUEST_SECONDS = 15
MAX_ANSWER_WORDS = 10_000  # listed; all are counted


def checked_size(size: object) -> tuple[int, int]:
    """Return a size as (rows, columns). Raise InputError if it is not a size, or is too large."""
    size = unboxed(size)
    if not isinstance(size, list | tuple) or len(size) != 2:
        raise InputError(f"size must be (rows, columns), such as [4, 5], not {quote(size)}")
    rows = whole_number("the number of rows in size", size[0], 1, MAX_CELLS)
    columns = whole_number("the number of columns in size", size[1], 1, MAX_CELLS)
    if rows * columns > MAX_CELLS:
        raise InputError(
            f"size {rows}x{columns} has over {MAX_CELLS:,} cells; choose a smaller one"
        )
    return rows, columns
