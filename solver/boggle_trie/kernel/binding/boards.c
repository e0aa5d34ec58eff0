/* Reading a small board from the forms in which Python programs hold one: text, a Board, lists or
 * tuples, and arrays. ../sweep/reader.c reads the text of each.
 *
 * A static function here returns false or NULL if the board is declined. That may come with or
 * without an exception, and `take_board` tells which.
 */
#include "binding.h"

enum { LONGEST_TEXT = 16 * MAX_SMALL_CELLS };

/* Returns the UTF-8 of a str that is short enough to be a small board. */
static const char *short_text(PyObject *object, Py_ssize_t *size) {
    /* In the limited API, the test for the exact type is much quicker. */
    const bool is_text = PyUnicode_CheckExact(object) || PyUnicode_Check(object);
    if (!is_text || PyUnicode_GetLength(object) > LONGEST_TEXT) return NULL;
    const char *text = PyUnicode_AsUTF8AndSize(object, size);
    /* Python's reader has a better message for a lone surrogate. */
    if (!text && PyErr_ExceptionMatches(PyExc_UnicodeError)) PyErr_Clear();
    return text;
}

/* Returns the length of a list or a tuple that a small board could be made of, and otherwise 0. */
static Py_ssize_t short_length(PyObject *object) {
    if (!PyList_CheckExact(object) && !PyTuple_CheckExact(object)) return 0;
    const Py_ssize_t length = PySequence_Size(object);
    return length <= MAX_SMALL_CELLS ? length : 0;
}

/* Adds a list of tiles, such as ["qu", "i", "t:dw"]. */
static bool add_tiles(const Reader *reader, PyObject *tiles, SmallBoard *board) {
    const Py_ssize_t count = short_length(tiles);
    bool added = true;
    for (Py_ssize_t i = 0; added && i < count; i++) {
        Py_ssize_t size;
        PyObject *tile = PySequence_GetItem(tiles, i);
        const char *text = tile ? short_text(tile, &size) : NULL;
        added = text && add_tile(reader, text, (size_t)size, board);
        Py_XDECREF(tile);
    }
    return added;
}

/* Adds one row of a list of rows. It is text or a list of tiles. */
static bool add_row_at(const Reader *reader, PyObject *rows, Py_ssize_t index, SmallBoard *board) {
    PyObject *row = PySequence_GetItem(rows, index);
    if (!row) return false;
    Py_ssize_t size;
    const char *text = short_text(row, &size);
    const bool added =
        text ? add_row(reader, text, (size_t)size, board) : add_tiles(reader, row, board);
    Py_DECREF(row);
    return added;
}

static bool is_one_character(PyObject *items, Py_ssize_t index) {
    PyObject *item = PySequence_GetItem(items, index);
    const bool result = item && PyUnicode_Check(item) && PyUnicode_GetLength(item) == 1;
    Py_XDECREF(item);
    return result;
}

/* Whether a list has the tiles of all the cells of the wanted size, and not rows. To be sure of
 * that, its first or its last item must be one character. */
static bool is_flat(PyObject *items, Size wanted) {
    const Py_ssize_t count = short_length(items);
    if (!count || (uint64_t)count != (uint64_t)wanted.rows * wanted.columns) return false;
    return is_one_character(items, 0) || is_one_character(items, count - 1);
}

/* Reads a list of rows, or a flat list of tiles. */
static bool read_list(const Reader *reader, PyObject *items, Size wanted, SmallBoard *board) {
    clear_board(board);
    if (is_flat(items, wanted))
        return add_tiles(reader, items, board) && shape_board(board, wanted.columns, wanted);
    const Py_ssize_t rows = short_length(items);
    uint32_t columns = 0;
    for (Py_ssize_t row = 0; row < rows; row++) {
        if (!add_row_at(reader, items, row, board)) return false;
        if (row == 0) columns = board->cells;
        if (board->cells != (uint32_t)(row + 1) * columns) return false; /* the rows differ */
    }
    return shape_board(board, columns, wanted);
}

/* Reads a Board, from its `size` and its `tiles`. */
static bool read_board_object(const Sweeper *self, PyObject *object, Size wanted,
                              SmallBoard *board) {
    PyObject *size = PyObject_GetAttr(object, self->size_name);
    PyObject *second_side = size ? PyTuple_GetItem(size, 1) : NULL;
    const long columns = second_side ? PyLong_AsLong(second_side) : -1;
    PyObject *tiles = columns > 0 ? PyObject_GetAttr(object, self->tiles_name) : NULL;
    clear_board(board);
    const bool is_read = tiles && add_tiles(&self->reader, tiles, board) &&
                         shape_board(board, (uint32_t)columns, wanted);
    Py_XDECREF(size);
    Py_XDECREF(tiles);
    return is_read;
}

/* Reads anything that has a method `tolist`, as NumPy's arrays do. */
static bool read_array(const Sweeper *self, PyObject *object, Size wanted, SmallBoard *board) {
    if (PyType_Check(object) || !PyObject_HasAttr(object, self->tolist_name)) return false;
    PyObject *items = PyObject_CallMethodObjArgs(object, self->tolist_name, NULL);
    const bool is_read = items && read_list(&self->reader, items, wanted, board);
    Py_XDECREF(items);
    return is_read;
}

bool take_board(const Sweeper *self, PyObject *object, Size wanted, GivenBoard *given,
                SmallBoard *board) {
    given->is_read = false;
    given->text = short_text(object, &given->size);
    if (given->text) return true;
    if (PyObject_TypeCheck(object, (PyTypeObject *)self->board_type))
        given->is_read = read_board_object(self, object, wanted, board);
    else if (short_length(object)) given->is_read = read_list(&self->reader, object, wanted, board);
    else if (!PyErr_Occurred()) given->is_read = read_array(self, object, wanted, board);
    return given->is_read || !PyErr_Occurred();
}
