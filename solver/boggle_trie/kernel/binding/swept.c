/* The Python type Swept: the words of one board as numbers, from which strings and paths are made
 * on demand. */
#include "objects.h"

typedef struct {
    PyObject_VAR_HEAD
    Sweeper *sweeper;
    uint64_t score;
    SmallBoard board;
    bool ranked;
    Ranked words[]; /* hits, until they are ranked */
} Swept;

PyObject *swept_new(Sweeper *sweeper, const SmallBoard *board, Total total, const uint32_t *hits) {
    Swept *self =
        PyObject_NewVar(Swept, (PyTypeObject *)sweeper->swept_type, (Py_ssize_t)total.words);
    if (!self) return NULL;
    self->sweeper = (Sweeper *)Py_NewRef((PyObject *)sweeper);
    self->score = total.score;
    self->board = *board;
    self->ranked = false;
    for (uint32_t i = 0; i < total.words; i++) self->words[i] = hits[i];
    return (PyObject *)self;
}

static void swept_dealloc(PyObject *object) {
    Py_DECREF((PyObject *)((Swept *)object)->sweeper);
    free_object(object);
}

static Py_ssize_t swept_length(PyObject *self) { return Py_SIZE(self); }

/* Ranks the words, if that is still to be done, and finds their paths unless `paths` is NULL. */
static bool rank_and_find_paths(Swept *self, SmallPath *paths) {
    const Game *game = &self->sweeper->game;
    const size_t count = (size_t)Py_SIZE((PyObject *)self);
    Scratch *scratch = borrow_scratch(self->sweeper->trie);
    if (!scratch) return false;
    LOCK(self);
    if (!self->ranked) rank_words(game, scratch, &self->board, self->words, count);
    self->ranked = true;
    UNLOCK();
    if (paths) find_best_paths(game, scratch, &self->board, self->words, paths, count);
    return_scratch(self->sweeper->trie, scratch);
    return true;
}

static PyObject *strings(Swept *self, MakeString *make) {
    TrieObject *trie = self->sweeper->trie;
    const Py_ssize_t count = Py_SIZE((PyObject *)self);
    PyObject *items = rank_and_find_paths(self, NULL) ? PyTuple_New(count) : NULL;
    LOCK(trie);
    /* The kept strings lie all over memory, so prefetch them all first. */
    for (Py_ssize_t i = 0; items && i < count; i++)
        prefetch_spelling(trie, ranked_node(self->words[i]));
    for (Py_ssize_t i = 0; items && i < count; i++)
        set_item(&items, i, make(trie, ranked_node(self->words[i])));
    UNLOCK();
    return items;
}

static PyObject *swept_words(PyObject *self, PyObject *unused) {
    (void)unused;
    return strings((Swept *)self, spelling_of);
}

static PyObject *swept_keys(PyObject *self, PyObject *unused) {
    (void)unused;
    return strings((Swept *)self, key_of);
}

static PyObject *swept_points(PyObject *object, PyObject *unused) {
    (void)unused;
    Swept *self = (Swept *)object;
    const Py_ssize_t count = Py_SIZE(object);
    PyObject *points = rank_and_find_paths(self, NULL) ? PyTuple_New(count) : NULL;
    for (Py_ssize_t i = 0; points && i < count; i++)
        set_item(&points, i, PyLong_FromUnsignedLong(ranked_points(self->words[i])));
    return points;
}

/* Returns a tuple with a label for each cell of the largest small board of this width. */
static PyObject *labels_for(uint32_t columns, MakeLabel *make) {
    PyObject *labels = PyTuple_New(MAX_SMALL_CELLS);
    for (uint32_t cell = 0; labels && cell < MAX_SMALL_CELLS; cell++)
        set_item(&labels, cell, make(cell, columns));
    return labels;
}

/* The pairs are kept, as the next board is likely to have the same width. */
static PyObject *pairs_for(Sweeper *sweeper, uint32_t columns) {
    PyObject *pairs;
    LOCK(sweeper);
    pairs = sweeper->pair_columns == columns ? Py_NewRef(sweeper->pairs) : NULL;
    UNLOCK();
    if (pairs) return pairs;
    pairs = labels_for(columns, cell_as_pair);
    if (!pairs) return NULL;
    PyObject *replaced;
    LOCK(sweeper);
    replaced = sweeper->pairs;
    sweeper->pairs = Py_NewRef(pairs);
    sweeper->pair_columns = columns;
    UNLOCK();
    Py_XDECREF(replaced);
    return pairs;
}

static PyObject *path_tuple(const SmallPath *path, PyObject *const *labels) {
    PyObject *tuple = PyTuple_New(path->length);
    for (Py_ssize_t i = 0; tuple && i < path->length; i++)
        set_item(&tuple, i, Py_NewRef(labels[path->cells[i]]));
    return untracked(tuple);
}

/* Returns a tuple of the paths of all the words. It takes over the reference to `label_tuple`,
 * which is NULL if making it failed. */
static PyObject *path_tuples(Swept *self, PyObject *label_tuple) {
    if (!label_tuple) return NULL;
    PyObject *labels[MAX_SMALL_CELLS];
    for (uint32_t cell = 0; cell < self->board.cells; cell++)
        labels[cell] = PyTuple_GetItem(label_tuple, cell);
    const Py_ssize_t count = Py_SIZE((PyObject *)self);
    SmallPath *paths = malloc(((size_t)count + 1) * sizeof *paths);
    const bool are_found = allocated(paths) && rank_and_find_paths(self, paths);
    PyObject *tuples = are_found ? PyTuple_New(count) : NULL;
    for (Py_ssize_t i = 0; tuples && i < count; i++)
        set_item(&tuples, i, path_tuple(paths + i, labels));
    free(paths);
    Py_DECREF(label_tuple);
    return tuples;
}

static PyObject *swept_numbered_paths(PyObject *object, PyObject *unused) {
    (void)unused;
    Swept *self = (Swept *)object;
    return path_tuples(self, labels_for(self->board.size.columns, cell_as_number));
}

static PyObject *swept_paths(PyObject *object, PyObject *unused) {
    (void)unused;
    Swept *self = (Swept *)object;
    return path_tuples(self, pairs_for(self->sweeper, self->board.size.columns));
}

static PyObject *swept_score(PyObject *self, void *unused) {
    (void)unused;
    return PyLong_FromUnsignedLongLong(((Swept *)self)->score);
}

static PyObject *swept_in_order(PyObject *object, void *unused) {
    (void)unused;
    const Swept *self = (Swept *)object;
    const uint64_t letters = self->board.wildcards ? UINT64_MAX : self->board.letters;
    return PyBool_FromLong(!(letters & self->sweeper->out_of_order));
}

static PyMethodDef methods[] = {{"words", swept_words, METH_NOARGS, NULL},
                                {"keys", swept_keys, METH_NOARGS, NULL},
                                {"points", swept_points, METH_NOARGS, NULL},
                                {"numbered_paths", swept_numbered_paths, METH_NOARGS, NULL},
                                {"paths", swept_paths, METH_NOARGS, NULL},
                                {0}};
static PyGetSetDef properties[] = {
    {.name = "score", .get = swept_score}, {.name = "in_order", .get = swept_in_order}, {0}};
static PyType_Slot slots[] = {{Py_tp_dealloc, SLOT(swept_dealloc)},
                              {Py_sq_length, SLOT(swept_length)},
                              {Py_tp_methods, methods},
                              {Py_tp_getset, properties},
                              {0}};
PyType_Spec swept_spec = {
    "boggle_trie.kernel.compiled.Swept", offsetof(Swept, words), sizeof(Ranked),
    Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
