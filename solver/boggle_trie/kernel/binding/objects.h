/* The Python objects that stand for a word or a cell, for Swept and Found alike. Each function
 * returns a new reference, or NULL with an exception. */
#ifndef OBJECTS_H
#define OBJECTS_H

#include "binding.h"

enum { STRINGS_NOT_KEPT = 5000 }; /* see `spelling_of` */

static inline PyObject *line_text(const Lines *lines, uint32_t line) {
    uint32_t start = lines->starts[line];
    return PyUnicode_FromStringAndSize((const char *)lines->bytes + start,
                                       lines->starts[line + 1] - start - 1);
}

/* Makes the spelling or the key of a node's word. The caller holds the trie's lock. */
typedef PyObject *MakeString(TrieObject *trie, uint32_t node);

/* Strings are kept with the trie, as making them is most of the cost of a board's words. The first
 * few are not: for a one-off solve, the table would cost more than it saves. */
static inline PyObject *spelling_of(TrieObject *trie, uint32_t node) {
    const Lines *lines = trie->spellings.starts ? &trie->spellings : &trie->keys;
    if (!trie->words) {
        if (trie->strings_made++ < STRINGS_NOT_KEPT)
            return line_text(lines, trie->trie.lines[node]);
        trie->words = calloc(trie->trie.dead_end, sizeof *trie->words);
        if (!allocated(trie->words)) return NULL;
    }
    if (!trie->words[node]) trie->words[node] = line_text(lines, trie->trie.lines[node]);
    return Py_XNewRef(trie->words[node]);
}

static inline PyObject *key_of(TrieObject *trie, uint32_t node) {
    if (!trie->spellings.starts) return spelling_of(trie, node);
    return line_text(&trie->keys, trie->trie.lines[node]);
}

static inline void prefetch_spelling(const TrieObject *trie, uint32_t node) {
    if (trie->words) prefetch(trie->words[node]);
}

/* Hides a tuple of numbers, or of such tuples, from the garbage collector: it is in no cycle. */
static inline PyObject *untracked(PyObject *tuple) {
    if (tuple) PyObject_GC_UnTrack(tuple);
    return tuple;
}

/* Makes a cell's *label*, the object that stands for it in a path: a number or a pair. */
typedef PyObject *MakeLabel(uint32_t cell, uint32_t columns);

static inline PyObject *cell_as_number(uint32_t cell, uint32_t columns) {
    (void)columns;
    return PyLong_FromUnsignedLong(cell);
}

static inline PyObject *cell_as_pair(uint32_t cell, uint32_t columns) {
    PyObject *pair = PyTuple_New(2);
    if (pair) set_item(&pair, 0, PyLong_FromUnsignedLong(cell / columns));
    if (pair) set_item(&pair, 1, PyLong_FromUnsignedLong(cell % columns));
    return untracked(pair);
}

#endif
