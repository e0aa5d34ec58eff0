/* Trie.search: checks and copies what Python hands over, searches without the GIL, and builds the answer. */
#include "binding.h"

#include "search.h"

enum { MAX_CELLS = 1 << 26, MAX_TILES = 0xFFFF, MAX_BONUS = 3 };

static bool read_option(PyObject *pair, Option *option) {
    PyObject *text;
    int value;
    if (!PyArg_Parse(pair, "(Ui)", &text, &value)) return false;
    Py_ssize_t length = PyUnicode_GetLength(text);
    if (length < 1 || length > MAX_CELLS || value < 0) return refuse("a tile's option needs letters and a value");
    *option = (Option){PyUnicode_AsUCS4Copy(text), (uint32_t)length, (uint32_t)value};
    return option->characters != NULL;
}

static bool read_tile(PyObject *fields, Tile *tile) {
    PyObject *options;
    int wildcard, only_first, only_last, letter_bonus, word_bonus;
    if (!PyTuple_Check(fields)) return refuse("a tile must be a tuple");
    if (!PyArg_ParseTuple(fields, "O!pppii", &PyTuple_Type, &options, &wildcard, &only_first, &only_last, &letter_bonus,
                          &word_bonus))
        return false;
    Py_ssize_t count = PyTuple_Size(options);
    if (count > MAX_TILES || letter_bonus < 1 || letter_bonus > MAX_BONUS || word_bonus < 1 || word_bonus > MAX_BONUS)
        return refuse("a tile has too many options, or an unknown bonus");
    *tile = (Tile){calloc((size_t)count + 1, sizeof(Option)),
                   0,
                   (uint32_t)letter_bonus,
                   (uint32_t)word_bonus,
                   wildcard,
                   only_first,
                   only_last};
    if (!tile->options) return PyErr_NoMemory();
    for (; tile->option_count < count; tile->option_count++) {
        PyObject *pair = PyTuple_GetItem(options, tile->option_count);
        if (!PyTuple_Check(pair)) return refuse("an option must be a tuple");
        if (!read_option(pair, &tile->options[tile->option_count])) return false;
    }
    return true;
}

static bool read_grid(PyObject *fields, Grid *grid) {
    PyObject *cells, *tiles;
    int rows, columns, diagonal, wrap;
    if (!PyArg_ParseTuple(fields, "iippUO!", &rows, &columns, &diagonal, &wrap, &cells, &PyTuple_Type, &tiles))
        return false;
    Py_ssize_t size = PyUnicode_GetLength(cells), count = PyTuple_Size(tiles);
    if (rows < 1 || columns < 1 || (int64_t)rows * columns != size || size > MAX_CELLS || count > MAX_TILES)
        return refuse("the cells do not fill the grid, or there are too many");
    *grid = (Grid){PyUnicode_AsUCS4Copy(cells), NULL, (uint32_t)rows, (uint32_t)columns, 0, diagonal, wrap};
    if (!grid->cells) return false;
    if (count && !(grid->tiles = calloc((size_t)count, sizeof(Tile)))) return PyErr_NoMemory();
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
    if (size && (size != count * sizeof **table || (uintptr_t)data % _Alignof(uint64_t)))
        return refuse("a score table does not fit the trie");
    *table = size ? data : NULL;
    return true;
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
    PyObject *spelling = !key                     ? NULL
                         : self->spellings.starts ? line_text(&self->spellings, find->line)
                                                  : Py_NewRef(key);
    PyObject *points = spelling ? PyLong_FromUnsignedLongLong(find->points) : NULL;
    PyObject *route = points ? route_tuple(finds->cells + find->route, find->route_length) : NULL;
    PyObject *entry = route ? PyTuple_Pack(3, spelling, points, route) : NULL;
    bool added = entry && PyDict_SetItem(words, key, entry) == 0;
    PyObject *const parts[] = {key, spelling, points, route, entry};
    for (int i = 0; i < 5; i++) Py_XDECREF(parts[i]);
    return added;
}

static PyObject *answer(const TrieObject *self, const Grid *grid, const Scoring *scoring, int64_t steps,
                        PyObject *poll) {
    Finds finds = {0};
    Caller caller = {PyEval_SaveThread(), poll};
    Outcome outcome = search(&self->trie, grid, scoring, (Budget){steps, go_on, &caller}, &finds);
    PyEval_RestoreThread(caller.thread);
    PyObject *words = outcome == STOPPED ? NULL : outcome == NO_MEMORY ? PyErr_NoMemory() : PyDict_New();
    for (size_t i = 0; words && i < finds.word_count; i++)
        if (!add_find(words, self, &finds, &finds.words[i]) || (i % 8192 == 8191 && !poll_python(poll)))
            Py_CLEAR(words);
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
    if (steps < 0 || min_length < 0) return refuse("steps and min_length cannot be negative");
    Scoring scoring = {.min_length = (uint32_t)min_length, .path_matters = path_matters};
    Grid grid = {0};
    bool ready = read_table(length_points, (size_t)self->trie.longest + 1, &scoring.length_points) &&
                 read_table(letter_values, self->trie.letter_count, &scoring.letter_values) && read_grid(fields, &grid);
    PyObject *result = ready ? answer(self, &grid, &scoring, steps, poll) : NULL;
    free_grid(&grid);
    return result;
}
