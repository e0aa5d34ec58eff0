/* The Python type Swept: the words of one board as numbers, from which strings and routes are made
 * on demand. */
#include "binding.h"

enum { STRINGS_NOT_KEPT = 5000 };

typedef struct {
    PyObject_VAR_HEAD Sweeper *sweeper;
    PyObject *given;
    uint64_t score;
    SmallBoard board;
    bool ranked;
    Ranked words[]; /* hits, until they are ranked */
} Swept;

PyObject *swept_new(Sweeper *sweeper, PyObject *given, const SmallBoard *board, Total total,
                    const uint32_t *hits) {
    Swept *self =
        PyObject_NewVar(Swept, (PyTypeObject *)sweeper->swept_type, (Py_ssize_t)total.words);
    if (!self) return NULL;
    self->sweeper = (Sweeper *)Py_NewRef((PyObject *)sweeper);
    self->given = Py_NewRef(given);
    self->score = total.score;
    self->board = *board;
    self->ranked = false;
    for (uint32_t i = 0; i < total.words; i++) self->words[i] = hits[i];
    return (PyObject *)self;
}

static void swept_dealloc(PyObject *object) {
    Py_DECREF((PyObject *)((Swept *)object)->sweeper);
    Py_DECREF(((Swept *)object)->given);
    free_object(object);
}

static Py_ssize_t swept_length(PyObject *self) { return Py_SIZE(self); }

/* Ranks the words, if that is still to be done, and traces them if there is room for `routes`. */
static bool work_out(Swept *self, Route *routes) {
    const Game *game = &self->sweeper->game;
    const size_t count = (size_t)Py_SIZE((PyObject *)self);
    Scratch *scratch = take_scratch(self->sweeper->trie);
    if (!scratch) return false;
    LOCK(self);
    if (!self->ranked) rank_words(game, scratch, &self->board, self->words, count);
    self->ranked = true;
    UNLOCK();
    if (routes) trace_words(game, scratch, &self->board, self->words, routes, count);
    give_scratch(self->sweeper->trie, scratch);
    return true;
}

static PyObject *each_word(PyObject *object, PyObject *(*make)(TrieObject *trie, Ranked word)) {
    Swept *self = (Swept *)object;
    const Py_ssize_t count = Py_SIZE(object);
    PyObject *items = work_out(self, NULL) ? PyTuple_New(count) : NULL;
    LOCK(self->sweeper->trie);
    PyObject **kept =
        self->sweeper->trie->words; /* the strings lie all over memory: wait for them together */
    for (Py_ssize_t i = 0; items && kept && i < count; i++)
        prefetch(kept[ranked_node(self->words[i])]);
    for (Py_ssize_t i = 0; items && i < count; i++)
        fill(&items, i, make(self->sweeper->trie, self->words[i]));
    UNLOCK();
    return items;
}

static PyObject *key_of(TrieObject *trie, Ranked word) {
    return line_text(&trie->keys, trie->trie.lines[ranked_node(word)]);
}

/* Strings are kept with the trie, as making them is most of the cost of a board's words. Not so the
 * first few boards': for a one-off solve, the table would cost more than it saves. */
static PyObject *spelling_of(TrieObject *trie, Ranked word) {
    const Lines *lines = trie->spellings.starts ? &trie->spellings : &trie->keys;
    const uint32_t node = ranked_node(word);
    if (!trie->words && trie->strings_made++ < STRINGS_NOT_KEPT)
        return line_text(lines, trie->trie.lines[node]);
    if (!trie->words && !allocated(trie->words = calloc(trie->trie.dead_end, sizeof *trie->words)))
        return NULL;
    if (!trie->words[node]) trie->words[node] = line_text(lines, trie->trie.lines[node]);
    return Py_XNewRef(trie->words[node]);
}

static PyObject *points_of(TrieObject *trie, Ranked word) {
    (void)trie;
    return PyLong_FromUnsignedLong(ranked_points(word));
}

static PyObject *swept_words(PyObject *self, PyObject *unused) {
    (void)unused;
    return each_word(self, spelling_of);
}

static PyObject *swept_keys(PyObject *self, PyObject *unused) {
    (void)unused;
    return each_word(self, ((Swept *)self)->sweeper->trie->spellings.starts ? key_of : spelling_of);
}

static PyObject *swept_points(PyObject *self, PyObject *unused) {
    (void)unused;
    return each_word(self, points_of);
}

static PyObject *labelled(const Route *route, PyObject *const *labels) {
    PyObject *path = PyTuple_New(route->length);
    for (Py_ssize_t i = 0; path && i < route->length; i++)
        fill(&path, i, Py_NewRef(labels[route->cells[i]]));
    if (path)
        PyObject_GC_UnTrack(
            path); /* its labels are numbers or pairs of them, so it is in no cycle */
    return path;
}

static PyObject *swept_routes(PyObject *object, PyObject *tuple) {
    Swept *self = (Swept *)object;
    PyObject *labels[MAX_SMALL_CELLS];
    for (uint32_t cell = 0; cell < self->board.cells; cell++)
        if (!(labels[cell] = PyTuple_GetItem(tuple, cell))) return NULL;
    const Py_ssize_t count = Py_SIZE(object);
    Route *routes = malloc(((size_t)count + 1) * sizeof *routes);
    PyObject *paths = allocated(routes) && work_out(self, routes) ? PyTuple_New(count) : NULL;
    for (Py_ssize_t i = 0; paths && i < count; i++) fill(&paths, i, labelled(routes + i, labels));
    free(routes);
    return paths;
}

static PyObject *swept_score(PyObject *self, void *unused) {
    (void)unused;
    return PyLong_FromUnsignedLongLong(((Swept *)self)->score);
}

static PyObject *swept_board(PyObject *self, void *unused) {
    (void)unused;
    return Py_NewRef(((Swept *)self)->given);
}

static PyObject *swept_columns(PyObject *self, void *unused) {
    (void)unused;
    return PyLong_FromUnsignedLong(((Swept *)self)->board.size.columns);
}

static PyObject *swept_in_order(PyObject *object, void *unused) {
    (void)unused;
    const Swept *self = (Swept *)object;
    return PyBool_FromLong(!(self->board.letters & self->sweeper->astray));
}

static PyMethodDef methods[] = {{"words", swept_words, METH_NOARGS, NULL},
                                {"keys", swept_keys, METH_NOARGS, NULL},
                                {"points", swept_points, METH_NOARGS, NULL},
                                {"routes", swept_routes, METH_O, NULL},
                                {0}};
static PyGetSetDef properties[] = {{.name = "score", .get = swept_score},
                                   {.name = "board", .get = swept_board},
                                   {.name = "columns", .get = swept_columns},
                                   {.name = "in_order", .get = swept_in_order},
                                   {0}};
static PyType_Slot slots[] = {{Py_tp_dealloc, SLOT(swept_dealloc)},
                              {Py_sq_length, SLOT(swept_length)},
                              {Py_tp_methods, methods},
                              {Py_tp_getset, properties},
                              {0}};
PyType_Spec swept_spec = {
    "boggle_trie.kernel.compiled.Swept", offsetof(Swept, words), sizeof(Ranked),
    Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
