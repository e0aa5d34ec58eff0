/* Trie.search, Trie.cell_counts and `cover`. Each checks and copies its arguments, runs a search,
 * and builds the answer. */
#include "binding.h"

#include "../swaps.h"

enum {
    MAX_CELLS = 1 << 26,
    MAX_TILES = 0xFFFF,
    MAX_OPTIONS = 0xFFFF,      /* a Path has 16 bits for its option, */
    MAX_TILE_LETTERS = 0xFFFF, /* and 16 for the letters left in its tile */
    MAX_BONUS = 3
};

static bool is_bonus(int bonus) { return bonus >= 1 && bonus <= MAX_BONUS; }

static bool read_option(PyObject *pair, Option *option) {
    PyObject *text;
    int value;
    if (!require(PyTuple_Check(pair), "an option must be a tuple")) return false;
    if (!PyArg_ParseTuple(pair, "Ui", &text, &value)) return false;
    Py_ssize_t length = PyUnicode_GetLength(text);
    if (!require(length >= 1 && length <= MAX_TILE_LETTERS && value >= 0,
                 "an option needs letters and a value"))
        return false;
    *option = (Option){PyUnicode_AsUCS4Copy(text), (uint32_t)length, (uint32_t)value};
    return option->characters != NULL;
}

static bool read_tile(PyObject *fields, Tile *tile) {
    PyObject *options;
    int wildcard, only_first, only_last, letter_bonus, word_bonus;
    if (!require(PyTuple_Check(fields), "a tile must be a tuple")) return false;
    if (!PyArg_ParseTuple(fields, "O!pppii", &PyTuple_Type, &options, &wildcard, &only_first,
                          &only_last, &letter_bonus, &word_bonus))
        return false;
    Py_ssize_t count = PyTuple_Size(options);
    if (!require(count <= MAX_OPTIONS, "a tile has too many options")) return false;
    if (!require(is_bonus(letter_bonus) && is_bonus(word_bonus), "a tile has an unknown bonus"))
        return false;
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
    int rows, columns, diagonal, wrap, straight = false, swaps = 0;
    if (!PyArg_ParseTuple(fields, "iippUO!|pi", &rows, &columns, &diagonal, &wrap, &cells,
                          &PyTuple_Type, &tiles, &straight, &swaps))
        return false;
    Py_ssize_t size = PyUnicode_GetLength(cells), count = PyTuple_Size(tiles);
    if (!require(rows > 0 && columns > 0 && (int64_t)rows * columns == size,
                 "the cells do not fill the grid"))
        return false;
    if (!require(size <= MAX_CELLS && count <= MAX_TILES, "there are too many cells or tiles"))
        return false;
    if (!require(swaps == 0 || (swaps > 0 && size <= MAX_SWAP_CELLS),
                 "swaps need a small grid, and cannot be negative"))
        return false;
    *grid = (Grid){.rows = (uint32_t)rows,
                   .columns = (uint32_t)columns,
                   .swaps = (uint32_t)swaps,
                   .diagonal = diagonal,
                   .wrap = wrap,
                   .straight = straight};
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
        for (uint32_t j = 0; j < grid->tiles[i].option_count; j++)
            PyMem_Free(grid->tiles[i].options[j].characters);
        free(grid->tiles[i].options);
    }
    free(grid->tiles);
    PyMem_Free(grid->cells);
}

static PyObject *number_tuple(const uint32_t *numbers, size_t count) {
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple && i < count; i++)
        set_item(&tuple, (Py_ssize_t)i, PyLong_FromUnsignedLong(numbers[i]));
    return tuple;
}

/* Searches without the GIL. Any outcome except DONE and STALLED comes with an exception. */
static Outcome run_search(const TrieObject *self, const Grid *grid, const Query *query,
                          int64_t steps, PyObject *poll, Finds *finds) {
    if (!require(steps >= 0, "steps cannot be negative")) return STOPPED;
    const int64_t cells = (int64_t)grid->rows * grid->columns;
    if (!require(query->through >= NO_CELL && query->through < cells, "there is no such cell"))
        return STOPPED;
    Caller caller = {PyEval_SaveThread(), poll};
    const Budget budget = {steps, should_continue, &caller};
    const Outcome outcome = grid->swaps ? search_with_swaps(&self->trie, grid, query, budget, finds)
                                        : search(&self->trie, grid, query, budget, finds);
    PyEval_RestoreThread(caller.thread);
    if (outcome == NO_MEMORY) PyErr_NoMemory();
    return outcome;
}

PyObject *trie_search(PyObject *object, PyObject *args) {
    TrieObject *self = (TrieObject *)object;
    PyObject *fields, *poll, *length_points, *letter_values, *found = NULL;
    long long steps;
    int min_length, path_matters, through = NO_CELL;
    unsigned int out_of_order = 0;
    if (!PyArg_ParseTuple(args, "O!LOiSSp|Ii", &PyTuple_Type, &fields, &steps, &poll, &min_length,
                          &length_points, &letter_values, &path_matters, &out_of_order, &through))
        return NULL;
    Query query = {
        .min_length = (uint32_t)min_length, .path_matters = path_matters, .through = through};
    Grid grid = {0};
    Finds finds = {0};
    const bool ready =
        require(min_length >= 0, "min_length cannot be negative") &&
        read_table(length_points, (size_t)self->trie.longest + 1, &query.length_points) &&
        read_table(letter_values, self->trie.letter_count, &query.letter_values) &&
        read_grid(fields, &grid);
    const Outcome outcome = ready ? run_search(self, &grid, &query, steps, poll, &finds) : STOPPED;
    if (outcome == DONE || outcome == STALLED)
        found = found_new(self, &finds, (Size){grid.rows, grid.columns}, out_of_order);
    finds_free(&finds);
    free_grid(&grid);
    return found ? Py_BuildValue("NO", found, outcome == DONE ? Py_True : Py_False) : NULL;
}

PyObject *trie_cell_counts(PyObject *self, PyObject *args) {
    PyObject *fields, *poll, *result = NULL;
    long long steps;
    int starts = false;
    if (!PyArg_ParseTuple(args, "O!LO|p", &PyTuple_Type, &fields, &steps, &poll, &starts))
        return NULL;
    Grid grid = {0};
    CellCounter counter = {.only_starts = starts};
    const bool is_read = read_grid(fields, &grid);
    const size_t cells = (size_t)grid.rows * grid.columns;
    if (is_read) counter.counts = calloc(cells, sizeof *counter.counts);
    if (is_read && allocated(counter.counts)) {
        const Query query = {.through = NO_CELL, .cell_counter = &counter};
        const Outcome outcome =
            run_search((TrieObject *)self, &grid, &query, steps, poll, &(Finds){0});
        if (outcome == DONE) result = number_tuple(counter.counts, cells);
        if (outcome == STALLED) result = Py_NewRef(Py_None);
    }
    free(counter.counts);
    free(counter.table);
    free_grid(&grid);
    return result;
}

PyObject *cover_word(PyObject *module, PyObject *args) {
    (void)module;
    PyObject *neighbours, *slot_bytes;
    unsigned long long goal;
    long long steps;
    if (!PyArg_ParseTuple(args, "SSKL", &neighbours, &slot_bytes, &goal, &steps)) return NULL;
    const uint64_t *slots;
    const size_t length = (size_t)PyBytes_Size(slot_bytes) / sizeof *slots;
    PathSearch path_search = {.length = (uint32_t)length, .steps = steps};
    if (!read_table(neighbours, MAX_SMALL_CELLS, &path_search.neighbours) ||
        !read_table(slot_bytes, length, &slots) ||
        !require(path_search.neighbours && slots && length <= MAX_SMALL_CELLS,
                 "the word does not fit a small board"))
        return NULL;
    memcpy(path_search.slots, slots, length * sizeof *slots);
    unsigned long long covered = cover_cells(&path_search, goal);
    if (path_search.steps < 0) return Py_NewRef(Py_None);
    return Py_BuildValue("Ky#", covered, path_search.path.cells,
                         (Py_ssize_t)path_search.path.length);
}
