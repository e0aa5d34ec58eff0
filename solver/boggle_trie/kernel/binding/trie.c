/* The Python type Trie. */
#include "binding.h"

enum { SMALL_TRIE_BYTES = 4096 };

static Outcome build(TrieObject *self, const char *keys, size_t keys_size, const char *spellings,
                     size_t spellings_size) {
    Outcome outcome = lines_index(&self->keys, keys, keys_size);
    if (outcome == DONE && spellings != keys)
        outcome = lines_index(&self->spellings, spellings, spellings_size);
    return outcome == DONE ? trie_build(&self->trie, &self->keys) : outcome;
}

static bool check_build(const TrieObject *self, Outcome outcome) {
    if (outcome == NO_MEMORY) PyErr_NoMemory();
    if (outcome == TOO_BIG) PyErr_SetString(PyExc_OverflowError, "too many prefixes for one trie");
    if (outcome != DONE) return false;
    return require(!self->spellings.starts || self->spellings.count == self->keys.count,
                   "every key needs one spelling");
}

static PyObject *trie_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    static char *names[] = {"keys", "spellings", NULL};
    PyObject *keys_text, *spellings_text;
    Py_ssize_t keys_size, spellings_size;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "UU", names, &keys_text, &spellings_text))
        return NULL;
    const char *keys = PyUnicode_AsUTF8AndSize(keys_text, &keys_size);
    if (!keys) return NULL;
    const char *spellings = PyUnicode_AsUTF8AndSize(spellings_text, &spellings_size);
    if (!spellings) return NULL;
    if (!require(!keys_size || keys[keys_size - 1] == '\n', "every key must end with a line feed"))
        return NULL;

    TrieObject *self = (TrieObject *)PyType_GenericAlloc(type, 0);
    if (!self) return NULL;
    self->keys_text = Py_NewRef(keys_text);
    self->spellings_text = Py_NewRef(spellings_text);
    /* Taking the GIL back from a busy thread costs more than building a small trie. */
    PyThreadState *thread = keys_size > SMALL_TRIE_BYTES ? PyEval_SaveThread() : NULL;
    Outcome outcome = build(self, keys, (size_t)keys_size, spellings, (size_t)spellings_size);
    if (thread) PyEval_RestoreThread(thread);
    if (!check_build(self, outcome)) Py_CLEAR(self);
    return (PyObject *)self;
}

static void trie_dealloc(PyObject *object) {
    TrieObject *self = (TrieObject *)object;
    for (Scratch *next; self->idle; self->idle = next) {
        next = self->idle->next;
        free(self->idle);
    }
    for (uint32_t node = 0; self->words && node < self->trie.dead_end; node++)
        Py_XDECREF(self->words[node]);
    free(self->words);
    trie_free(&self->trie);
    free(self->keys.starts);
    free(self->spellings.starts);
    Py_XDECREF(self->keys_text);
    Py_XDECREF(self->spellings_text);
    free_object(object);
}

Scratch *borrow_scratch(TrieObject *self) {
    Scratch *scratch;
    LOCK(self);
    scratch = self->idle;
    if (scratch) self->idle = scratch->next;
    UNLOCK();
    if (!scratch) scratch = scratch_new(&self->trie);
    return allocated(scratch) ? scratch : NULL;
}

void return_scratch(TrieObject *self, Scratch *scratch) {
    LOCK(self);
    scratch->next = self->idle;
    self->idle = scratch;
    UNLOCK();
}

static PyObject *trie_alphabet(PyObject *object, void *unused) {
    (void)unused;
    const Trie *trie = &((TrieObject *)object)->trie;
    PyObject *letters = PyList_New(trie->letter_count);
    for (uint32_t character = 0; letters && character < trie->character_count; character++) {
        if (trie->letter_of[character] == NO_LETTER) continue;
        PyObject *letter = PyUnicode_FromOrdinal((int)character);
        if (!letter || PyList_SetItem(letters, trie->letter_of[character], letter) < 0)
            Py_CLEAR(letters);
    }
    return letters;
}

static PyObject *trie_longest(PyObject *object, void *unused) {
    (void)unused;
    return PyLong_FromUnsignedLong(((TrieObject *)object)->trie.longest);
}

static PyMethodDef methods[] = {{"search", trie_search, METH_VARARGS, NULL},
                                {"cell_counts", trie_cell_counts, METH_VARARGS, NULL},
                                {"letter_sums", trie_letter_sums, METH_O, NULL},
                                {0}};
static PyGetSetDef properties[] = {
    {.name = "alphabet", .get = trie_alphabet}, {.name = "longest", .get = trie_longest}, {0}};
static PyType_Slot slots[] = {
    {Py_tp_new, SLOT(trie_new)},
    {Py_tp_dealloc, SLOT(trie_dealloc)},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {0},
};
PyType_Spec trie_spec = {"boggle_trie.kernel.compiled.Trie", sizeof(TrieObject), 0,
                         Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots};
