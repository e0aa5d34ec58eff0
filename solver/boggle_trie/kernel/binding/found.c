/* The Python type Found: the words that the general search found, as numbers. Their order, strings
 * and paths are made on demand. */
#include "objects.h"

#include "../grid.h"

enum { CELLS_BETWEEN_SIGNALS = 1 << 16 };

typedef struct {
    PyObject_HEAD
    TrieObject *trie;
    Finds finds;
    uint64_t score;
    uint32_t rows, columns;
    bool sorted, in_order;
} Found;

PyObject *found_new(TrieObject *trie, Finds *finds, Size size, uint32_t out_of_order) {
    ModuleState *state = PyType_GetModuleState(Py_TYPE((PyObject *)trie));
    if (!state) return NULL;
    Found *self = (Found *)PyType_GenericAlloc((PyTypeObject *)state->types[FOUND_TYPE], 0);
    if (!self) return NULL;
    self->trie = (TrieObject *)Py_NewRef((PyObject *)trie);
    self->rows = size.rows;
    self->columns = size.columns;
    self->in_order = !(finds->letters & out_of_order);
    for (size_t i = 0; i < finds->word_count; i++) self->score += finds->words[i].points;
    self->finds = *finds;
    *finds = (Finds){0};
    return (PyObject *)self;
}

static void found_dealloc(PyObject *object) {
    Found *self = (Found *)object;
    finds_free(&self->finds);
    Py_DECREF((PyObject *)self->trie);
    free_object(object);
}

static Py_ssize_t found_length(PyObject *self) {
    return (Py_ssize_t)((Found *)self)->finds.word_count;
}

/* Sorts the words, if that is still to be done, and returns a tuple with a place for each. */
static PyObject *tuple_for_words(Found *self) {
    bool sorted;
    LOCK(self);
    if (!self->sorted) self->sorted = sort_finds(&self->finds);
    sorted = self->sorted;
    UNLOCK();
    return sorted ? PyTuple_New((Py_ssize_t)self->finds.word_count) : PyErr_NoMemory();
}

static PyObject *strings(Found *self, MakeString *make) {
    enum { AHEAD = 16 }; /* the kept strings lie all over memory, so they are prefetched */
    PyObject *items = tuple_for_words(self);
    const size_t count = self->finds.word_count;
    LOCK(self->trie);
    for (size_t i = 0; items && i < count; i++) {
        if (i + AHEAD < count) prefetch_spelling(self->trie, self->finds.words[i + AHEAD].node);
        set_item(&items, (Py_ssize_t)i, make(self->trie, self->finds.words[i].node));
    }
    UNLOCK();
    return items;
}

static PyObject *found_words(PyObject *self, PyObject *unused) {
    (void)unused;
    return strings((Found *)self, spelling_of);
}

static PyObject *found_keys(PyObject *self, PyObject *unused) {
    (void)unused;
    return strings((Found *)self, key_of);
}

static PyObject *found_points(PyObject *object, PyObject *unused) {
    (void)unused;
    Found *self = (Found *)object;
    PyObject *points = tuple_for_words(self);
    for (size_t i = 0; points && i < self->finds.word_count; i++)
        set_item(&points, (Py_ssize_t)i, PyLong_FromUnsignedLong(self->finds.words[i].points));
    return points;
}

/* The Python objects that stand for cells. Each is made once, and shared by the paths. */
typedef struct {
    PyObject **of_cell; /* by padded cell */
    uint32_t columns;
    MakeLabel *make;
} Labels;

static PyObject *path_tuple(Labels *labels, const uint32_t *cells, uint32_t length) {
    PyObject *path = PyTuple_New(length);
    for (Py_ssize_t i = 0; path && i < (Py_ssize_t)length; i++) {
        PyObject **label = &labels->of_cell[cells[i]];
        if (!*label)
            *label = labels->make(unpadded_cell(cells[i], labels->columns), labels->columns);
        set_item(&path, i, Py_XNewRef(*label));
    }
    return untracked(path);
}

/* Returns a tuple of the paths of all the words. That can take long, so Ctrl-C can stop it. */
static PyObject *path_tuples(Found *self, MakeLabel *make) {
    const size_t size = ((size_t)self->rows + 2) * (self->columns + 2); /* of the padded grid */
    Labels labels = {calloc(size, sizeof *labels.of_cell), self->columns, make};
    if (!allocated(labels.of_cell)) return NULL;
    PyObject *paths = tuple_for_words(self);
    size_t cells_since_check = 0;
    for (size_t i = 0; paths && i < self->finds.word_count; i++) {
        const Find *find = &self->finds.words[i];
        const uint32_t *cells = self->finds.cells + find->path_end - find->path_length;
        set_item(&paths, (Py_ssize_t)i, path_tuple(&labels, cells, find->path_length));
        cells_since_check += find->path_length;
        if (cells_since_check < CELLS_BETWEEN_SIGNALS) continue;
        cells_since_check = 0;
        if (paths && PyErr_CheckSignals() < 0) Py_CLEAR(paths);
    }
    for (size_t cell = 0; cell < size; cell++) Py_XDECREF(labels.of_cell[cell]);
    free(labels.of_cell);
    return paths;
}

static PyObject *found_numbered_paths(PyObject *self, PyObject *unused) {
    (void)unused;
    return path_tuples((Found *)self, cell_as_number);
}

static PyObject *found_paths(PyObject *self, PyObject *unused) {
    (void)unused;
    return path_tuples((Found *)self, cell_as_pair);
}

static PyObject *found_score(PyObject *self, void *unused) {
    (void)unused;
    return PyLong_FromUnsignedLongLong(((Found *)self)->score);
}

static PyObject *found_in_order(PyObject *self, void *unused) {
    (void)unused;
    return PyBool_FromLong(((Found *)self)->in_order);
}

static PyMethodDef methods[] = {{"words", found_words, METH_NOARGS, NULL},
                                {"keys", found_keys, METH_NOARGS, NULL},
                                {"points", found_points, METH_NOARGS, NULL},
                                {"numbered_paths", found_numbered_paths, METH_NOARGS, NULL},
                                {"paths", found_paths, METH_NOARGS, NULL},
                                {0}};
static PyGetSetDef properties[] = {
    {.name = "score", .get = found_score}, {.name = "in_order", .get = found_in_order}, {0}};
static PyType_Slot slots[] = {{Py_tp_dealloc, SLOT(found_dealloc)},
                              {Py_sq_length, SLOT(found_length)},
                              {Py_tp_methods, methods},
                              {Py_tp_getset, properties},
                              {0}};
PyType_Spec found_spec = {
    "boggle_trie.kernel.compiled.Found", sizeof(Found), 0,
    Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
