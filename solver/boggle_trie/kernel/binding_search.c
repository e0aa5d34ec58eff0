/* Trie.search: checks and copies what Python hands over, searches without the GIL, and builds the answer. */
#include "binding.h"

#include "search.h"

enum { MAX_CELLS = 1 << 26, MAX_TILES = 0xFFFF, MAX_BONUS = 3, CELLS_BETWEEN_POLLS = 1 << 16 };

static bool is_bonus(int bonus) { return bonus >= 1 && bonus <= MAX_BONUS; }

static bool read_option(PyObject *pair, Option *option) {
    PyObject *text;
    int value;
    if (!require(PyTuple_Check(pair), "an option must be a tuple")) return false;
    if (!PyArg_ParseTuple(pair, "Ui", &text, &value)) return false;
    Py_ssize_t length = PyUnicode_GetLength(text);
    if (!require(length >= 1 && length <= MAX_CELLS && value >= 0, "an option needs letters and a value")) return false;
    *option = (Option){PyUnicode_AsUCS4Copy(text), (uint32_t)length, (uint32_t)value};
    return option->characters != NULL;
}

static bool read_tile(PyObject *fields, Tile *tile) {
    PyObject *options;
    int wildcard, only_first, only_last, letter_bonus, word_bonus;
    if (!require(PyTuple_Check(fields), "a tile must be a tuple")) return false;
    if (!PyArg_ParseTuple(fields, "O!pppii", &PyTuple_Type, &options, &wildcard, &only_first, &only_last, &letter_bonus,
                          &word_bonus))
        return false;
    Py_ssize_t count = PyTuple_Size(options);
    if (!require(count <= MAX_TILES, "a tile has too many options")) return false;
    if (!require(is_bonus(letter_bonus) && is_bonus(word_bonus), "a tile has an unknown bonus")) return false;
    *tile = (Tile){
        .options = calloc((size_t)count + 1, sizeof(Option)),
        .letter_bonus = (uint32_t)letter_bonus,
        .word_bonus = (uint32_t)word_bonus,
        .wildcard = wildcard,
        .only_first = only_first,
        .only_last = only_last,
    };
    if (!allocated(tile->options)) return false;
    tile->option_count = (uint32_t)count;
    for (Py_ssize_t i = 0; i < count; i++)
        if (!read_option(PyTuple_GetItem(options, i), &tile->options[i])) return false;
    return true;
}

/* The caller calls free_grid, whatever the outcome. */
static bool read_grid(PyObject *fields, Grid *grid) {
    PyObject *cells, *tiles;
    int rows, columns, diagonal, wrap;
    if (!PyArg_ParseTuple(fields, "iippUO!", &rows, &columns, &diagonal, &wrap, &cells, &PyTuple_Type, &tiles))
        return false;
    Py_ssize_t size = PyUnicode_GetLength(cells), count = PyTuple_Size(tiles);
    if (!require(rows > 0 && columns > 0 && (int64_t)rows * columns == size, "the cells do not fill the grid"))
        return false;
    if (!require(size <= MAX_CELLS && count <= MAX_TILES, "there are too many cells or tiles")) return false;
    *grid = (Grid){.rows = (uint32_t)rows, .columns = (uint32_t)columns, .diagonal = diagonal, .wrap = wrap};
    grid->cells = PyUnicode_AsUCS4Copy(cells);
    if (!grid->cells) return false;
    grid->tiles = calloc((size_t)count + 1, sizeof(Tile));
    if (!allocated(grid->tiles)) return false;
    grid->tile_count = (uint32_t)count;
    for (Py_ssize_t i = 0; i < count; i++)
        if (!read_tile(PyTuple_GetItem(tiles, i), &grid->tiles[i])) return false;
    return true;
}

static void free_grid(Grid *grid) {
    for (uint32_t i = 0; i < grid->tile_count; i++) {
        for (uint32_t j = 0; j < grid->tiles[i].option_count; j++) PyMem_Free(grid->tiles[i].options[j].characters);
        free(grid->tiles[i].options);
    }
    free(grid->tiles);
    PyMem_Free(grid->cells);
}

/* Points `table` into immutable bytes, which are empty or hold `count` 64-bit numbers. */
static bool read_table(PyObject *bytes, size_t count, const uint64_t **table) {
    size_t size = (size_t)PyBytes_Size(bytes);
    const void *data = PyBytes_AsString(bytes);
    bool fits = size == count * sizeof **table && (uintptr_t)data % _Alignof(uint64_t) == 0;
    *table = size ? data : NULL;
    return require(!size || fits, "a score table does not fit the trie");
}

static PyObject *line_text(const Lines *lines, uint32_t line) {
    uint32_t start = lines->starts[line];
    return PyUnicode_FromStringAndSize((const char *)lines->bytes + start, lines->starts[line + 1] - start - 1);
}

static PyObject *route_tuple(const uint32_t *cells, uint32_t length) {
    PyObject *route = PyTuple_New(length);
    for (uint32_t i = 0; route && i < length; i++) {
        PyObject *cell = PyLong_FromLong((long)cells[i]);
        if (!cell || PyTuple_SetItem(route, i, cell) < 0) Py_CLEAR(route);
    }
    return route;
}

static bool add_find(PyObject *words, const TrieObject *self, const Finds *finds, const Find *find) {
    PyObject *key = line_text(&self->keys, find->line);
    if (!key) return false;
    PyObject *spelling = self->spellings.starts ? line_text(&self->spellings, find->line) : Py_NewRef(key);
    PyObject *points = spelling ? PyLong_FromUnsignedLongLong(find->points) : NULL;
    PyObject *route = points ? route_tuple(finds->cells + find->route, find->route_length) : NULL;
    PyObject *entry = route ? PyTuple_Pack(3, spelling, points, route) : NULL;
    bool added = entry && PyDict_SetItem(words, key, entry) == 0;
    Py_DECREF(key);
    Py_XDECREF(spelling);
    Py_XDECREF(points);
    Py_XDECREF(route);
    Py_XDECREF(entry);
    return added;
}

static PyObject *finds_dict(const TrieObject *self, const Finds *finds, PyObject *poll) {
    PyObject *words = PyDict_New();
    size_t polled = 0; /* the cells of the routes before the last poll */
    for (size_t i = 0; words && i < finds->word_count; i++) {
        const Find *find = &finds->words[i];
        bool due = find->route - polled >= CELLS_BETWEEN_POLLS;
        if (due) polled = find->route;
        if ((due && !poll_python(poll)) || !add_find(words, self, finds, find)) Py_CLEAR(words);
    }
    return words;
}

static PyObject *answer(const TrieObject *self, const Grid *grid, const Scoring *scoring, int64_t steps,
                        PyObject *poll) {
    Finds finds = {0};
    Caller caller = {PyEval_SaveThread(), poll};
    Outcome outcome = search(&self->trie, grid, scoring, (Budget){steps, go_on, &caller}, &finds);
    PyEval_RestoreThread(caller.thread);
    if (outcome == NO_MEMORY) PyErr_NoMemory();
    PyObject *words = outcome == DONE || outcome == STALLED ? finds_dict(self, &finds, poll) : NULL;
    free(finds.words);
    free(finds.cells);
    return words ? Py_BuildValue("NO", words, outcome == DONE ? Py_True : Py_False) : NULL;
}

PyObject *trie_search(PyObject *object, PyObject *args) {
    const TrieObject *self = (TrieObject *)object;
    PyObject *fields, *poll, *length_points, *letter_values;
    long long steps;
    int min_length, path_matters;
    if (!PyArg_ParseTuple(args, "O!LOiSSp", &PyTuple_Type, &fields, &steps, &poll, &min_length, &length_points,
                          &letter_values, &path_matters))
        return NULL;
    if (!require(steps >= 0 && min_length >= 0, "steps and min_length cannot be negative")) return NULL;
    Scoring scoring = {.min_length = (uint32_t)min_length, .path_matters = path_matters};
    Grid grid = {0};
    bool ready = read_table(length_points, (size_t)self->trie.longest + 1, &scoring.length_points) &&
                 read_table(letter_values, self->trie.letter_count, &scoring.letter_values) && read_grid(fields, &grid);
    PyObject *result = ready ? answer(self, &grid, &scoring, steps, poll) : NULL;
    free_grid(&grid);
    return result;
}
