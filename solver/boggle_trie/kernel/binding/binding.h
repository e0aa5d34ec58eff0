/* What the files of the Python binding share. ../compiled.pyi describes what Python sees.
 *
 * Unless its comment says otherwise, a function that returns false or NULL has set an exception.
 */
#ifndef BINDING_H
#define BINDING_H

#include <pyconfig.h>
#ifndef Py_GIL_DISABLED /* free-threaded Python has no limited API */
#define Py_LIMITED_API 0x030B0000
#endif
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <stdlib.h>
#include <string.h>

#include "../finds.h"
#include "../sweep/reader.h"
#include "../sweep/sweep.h"

/* What changes in an object after it is made is guarded by the GIL or, without one, by the object's
 * own lock. */
#ifdef Py_GIL_DISABLED
#define LOCK(object) Py_BEGIN_CRITICAL_SECTION(object)
#define UNLOCK() Py_END_CRITICAL_SECTION()
#else
#define LOCK(object) {
#define UNLOCK() }
#endif

/* The slot tables of the limited API hold functions as `void *`, which ISO C allows only by way of
 * an integer. */
#define SLOT(function) ((void *)(uintptr_t)(function))

typedef struct {
    PyObject_HEAD
    Trie trie;
    Lines keys, spellings;                /* `spellings` is empty if they are the keys */
    PyObject *keys_text, *spellings_text; /* which own the bytes of the lines */
    PyObject **words;                     /* each node's spelling, or NULL; see `spelling_of` */
    uint32_t strings_made;
    Scratch *idle; /* a linked list of those that no thread is using */
} TrieObject;

typedef struct {
    PyObject_HEAD
    TrieObject *trie;
    PyObject *tile_values, *letter_sums; /* which own the game's tables */
    PyObject *board_type, *swept_type;
    PyObject *size_name, *tiles_name, *tolist_name; /* the names of attributes, made once */
    PyObject *pairs;       /* the (row, column) of each cell, as last used for paths */
    uint32_t pair_columns; /* the width of the board that they are for */
    uint32_t out_of_order; /* the letters whose numbers are not in alphabetical order */
    Game game;
    Reader reader;
} Sweeper;

enum { TRIE_TYPE, SWEEPER_TYPE, SWEPT_TYPE, FOUND_TYPE, TYPES };

typedef struct {
    PyObject *types[TYPES];
} ModuleState;

extern PyType_Spec trie_spec, sweeper_spec, swept_spec, found_spec;

PyObject *trie_search(PyObject *self, PyObject *args);
PyObject *trie_cell_counts(PyObject *self, PyObject *args);
PyObject *trie_letter_sums(PyObject *self, PyObject *tile_values);
PyObject *sweeper_find_path(PyObject *self, PyObject *const *args, Py_ssize_t count);
PyObject *cover_word(PyObject *module, PyObject *args);
PyObject *roll_boards(PyObject *module, PyObject *args);
PyObject *census(PyObject *module, PyObject *text);

/* A board as Python gave it: either its text, which is still to be read, or else already read. */
typedef struct {
    const char *text; /* UTF-8 that the Python object owns, or NULL */
    Py_ssize_t size;
    bool is_read;
} GivenBoard;

/* Does the part of reading a board that needs the GIL. Text is only noted; any other form is read
 * into `board`. If the board is declined, it has no text and is not read. */
bool take_board(const Sweeper *sweeper, PyObject *object, Size wanted, GivenBoard *given,
                SmallBoard *board);

/* Does the rest, with or without the GIL. Returns false, with no exception, if it is declined. */
static inline bool finish_reading(const Sweeper *sweeper, const GivenBoard *given, Size wanted,
                                  SmallBoard *board) {
    if (!given->text) return given->is_read;
    return read_text(&sweeper->reader, given->text, (size_t)given->size, wanted, board);
}

#define ANY_SIZE ((Size){0, 0})

/* Returns what the sweep has just found, with its hits. */
PyObject *swept_new(Sweeper *sweeper, const SmallBoard *board, Total total, const uint32_t *hits);

/* Returns what the general search has found on a grid of this size, and takes over `finds`. */
PyObject *found_new(TrieObject *trie, Finds *finds, Size size, uint32_t out_of_order);

/* Each sweep borrows its memory from the trie, and then returns it. */
Scratch *borrow_scratch(TrieObject *trie);
void return_scratch(TrieObject *trie, Scratch *scratch);

/* Returns `condition`, and raises ValueError if it is false. */
static inline bool require(bool condition, const char *message) {
    if (!condition) PyErr_SetString(PyExc_ValueError, message);
    return condition;
}

/* Returns whether there is a block, and raises MemoryError if not. */
static inline bool allocated(const void *block) {
    if (!block) PyErr_NoMemory();
    return block != NULL;
}

/* Points `table` into a bytes object that holds `count` 64-bit numbers. If the object is empty,
 * `table` becomes NULL. */
static inline bool read_table(PyObject *bytes, size_t count, const uint64_t **table) {
    size_t size = (size_t)PyBytes_Size(bytes);
    const void *data = PyBytes_AsString(bytes);
    bool fits = size == count * sizeof **table && (uintptr_t)data % _Alignof(uint64_t) == 0;
    *table = size ? data : NULL;
    return require(!size || fits, "a table has the wrong size");
}

/* Puts an item in a new tuple, which takes over the reference. If the item is NULL because making
 * it failed, this frees the tuple and sets it to NULL. */
static inline void set_item(PyObject **tuple, Py_ssize_t index, PyObject *item) {
    if (!item || PyTuple_SetItem(*tuple, index, item) < 0) Py_CLEAR(*tuple);
}

/* A call that has released the GIL. */
typedef struct {
    PyThreadState *thread;
    PyObject *poll; /* a Python function that may raise to stop the work */
} Caller;

/* Lets Ctrl-C or the caller's function raise an exception. */
static inline bool poll_python(PyObject *poll) {
    if (PyErr_CheckSignals() < 0) return false;
    PyObject *result = PyObject_CallNoArgs(poll);
    if (!result) return false;
    Py_DECREF(result);
    return true;
}

/* Takes the GIL for one poll. `context` is a Caller. */
static inline bool should_continue(void *context) {
    Caller *caller = context;
    PyEval_RestoreThread(caller->thread);
    bool going = poll_python(caller->poll);
    caller->thread = PyEval_SaveThread();
    return going;
}

/* The last step of freeing an object of a heap type. */
static inline void free_object(PyObject *self) {
    PyObject *type = (PyObject *)Py_TYPE(self);
    PyObject_Free(self);
    Py_DECREF(type);
}

#endif
