/* Sweeper.find_path: one word on a small board, with no Python between reading and searching.
 * The word need not be in the sweeper's trie, which only gives the letters their numbers. */
#include "objects.h"

enum { LOOKUP_STEPS = 2000 }; /* some microseconds; a word that needs more is left to Python */

/* Returns false, with no exception, unless the word is a short str of the trie's letters. */
static bool read_word(const Reader *reader, PyObject *object, SmallWord *word) {
    if (!PyUnicode_CheckExact(object)) return false;
    const Py_ssize_t length = PyUnicode_GetLength(object);
    if (length < 1 || length > MAX_SMALL_CELLS) return false;
    for (Py_ssize_t i = 0; i < length; i++) {
        word->letters[i] = read_letter(reader, PyUnicode_ReadChar(object, i));
        if (word->letters[i] == ABSENT) return false;
    }
    word->length = (uint32_t)length;
    return true;
}

static PyObject *as_path(const Route *route, uint32_t columns) {
    PyObject *path = PyTuple_New(route->length);
    for (Py_ssize_t i = 0; path && i < route->length; i++)
        fill(&path, i, cell_as_pair(route->cells[i], columns));
    return path;
}

PyObject *sweeper_find_path(PyObject *object, PyObject *const *args, Py_ssize_t count) {
    Sweeper *self = (Sweeper *)object;
    if (!require(count == 2, "find_path takes a board and a word")) return NULL;
    SmallBoard board;
    SmallWord word;
    if (!read_word(&self->reader, args[1], &word) || !read_small_board(self, args[0], &board))
        return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
    Scratch *scratch = take_scratch(self->trie);
    if (!scratch) return NULL;
    Route route;
    const bool ended = trace_word(&self->game, scratch, &board, &word, LOOKUP_STEPS, &route);
    give_scratch(self->trie, scratch);
    return ended ? as_path(&route, board.size.columns) : Py_NewRef(Py_None);
}
