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

static PyObject *path_tuple(const SmallPath *path, uint32_t columns) {
    PyObject *tuple = PyTuple_New(path->length);
    for (Py_ssize_t i = 0; tuple && i < path->length; i++)
        set_item(&tuple, i, cell_as_pair(path->cells[i], columns));
    return tuple;
}

PyObject *sweeper_find_path(PyObject *object, PyObject *const *args, Py_ssize_t count) {
    Sweeper *self = (Sweeper *)object;
    if (!require(count == 2, "find_path takes a board and a word")) return NULL;
    SmallWord word;
    if (!read_word(&self->reader, args[1], &word)) return Py_NewRef(Py_None);
    GivenBoard given;
    SmallBoard board;
    if (!take_board(self, args[0], ANY_SIZE, &given, &board)) return NULL;
    if (!finish_reading(self, &given, ANY_SIZE, &board)) return Py_NewRef(Py_None);
    Scratch *scratch = borrow_scratch(self->trie);
    if (!scratch) return NULL;
    SmallPath path;
    const bool ended = find_first_path(&self->game, scratch, &board, &word, LOOKUP_STEPS, &path);
    return_scratch(self->trie, scratch);
    return ended ? path_tuple(&path, board.size.columns) : Py_NewRef(Py_None);
}
