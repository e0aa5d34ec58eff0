/* The Python type Sweeper: from boards, as programs hold them, to their totals or their words. */
#include "binding.h"

/* The sweep's steps are several times as quick as those of the general search. */
enum { SWEEP_STEPS_BETWEEN_POLLS = 8 * STEPS_BETWEEN_POLLS, LONGEST_TEXT = 16 * MAX_SMALL_CELLS };

static bool learn_letters(Sweeper *self, PyObject *letters, bool capital) {
    PyObject *typed, *folded;
    for (Py_ssize_t position = 0; PyDict_Next(letters, &position, &typed, &folded);) {
        if (!require(PyUnicode_Check(folded), "a letter must fold to text")) return false;
        Py_UCS4 character = PyUnicode_ReadChar(typed, 0);
        if (character == (Py_UCS4)-1) return false;
        Py_UCS4 *key = PyUnicode_AsUCS4Copy(folded);
        if (!key) return false;
        reader_learn(&self->reader, self->game.trie, character, capital, key,
                     (size_t)PyUnicode_GetLength(folded));
        PyMem_Free(key);
    }
    return true;
}

static bool choose_instructions(Game *game, const char *name) {
    const InstructionSet *set = instruction_sets();
    while (set->name && strcmp(set->name, name) != 0) set++;
    game->walk = set->walk;
    return require(set->name != NULL, "this processor lacks that instruction set");
}

static bool read_points(Game *game, PyObject *length_points, int min_length) {
    const uint32_t longest = game->trie->longest;
    const uint64_t *points;
    if (!read_table(length_points, (size_t)longest + 1, &points) ||
        !require(points && min_length >= 0, "the scoring does not fit the trie"))
        return false;
    for (uint32_t length = (uint32_t)min_length; length < LONG_WORD && length <= longest;
         length++) {
        if (!require(points[length] < MAX_SWEEP_POINTS, "a word has too many points")) return false;
        game->worth[length][1] = ONE_WORD + points[length];
    }
    return true;
}

/* Both tables are empty if the game has no letter values. */
static bool read_values(Game *game, PyObject *tile_values, PyObject *letter_sums) {
    if (!read_table(tile_values, TILE_VALUES, &game->tile_values)) return false;
    const size_t wanted = game->tile_values ? game->trie->dead_end * sizeof *game->letter_sums : 0;
    const void *sums = PyBytes_AsString(letter_sums);
    game->letter_sums = wanted ? sums : NULL;
    return require((size_t)PyBytes_Size(letter_sums) == wanted &&
                       (uintptr_t)sums % _Alignof(uint32_t) == 0,
                   "the sums do not fit the trie");
}

PyObject *trie_letter_sums(PyObject *self, PyObject *tile_values) {
    const Trie *trie = &((TrieObject *)self)->trie;
    const uint64_t *values;
    if (!require(PyBytes_Check(tile_values), "the values must be bytes") ||
        !read_table(tile_values, TILE_VALUES, &values) || !require(values, "there are no values"))
        return NULL;
    PyObject *sums =
        PyBytes_FromStringAndSize(NULL, (Py_ssize_t)(trie->dead_end * sizeof(uint32_t)));
    if (sums) sum_letters(trie, values, (void *)PyBytes_AsString(sums));
    return sums;
}

static PyObject *sweeper_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    static char *names[] = {
        "trie",          "board_type",  "small",           "capital",    "out_of_order",
        "length_points", "tile_values", "letter_sums",     "min_length", "diagonal",
        "wrap",          "qu",          "instruction_set", NULL};
    ModuleState *state = PyType_GetModuleState(type);
    PyObject *trie, *board_type, *small, *capital, *length_points, *tile_values, *letter_sums;
    const char *wanted;
    unsigned int out_of_order;
    int min_length, diagonal, wrap, qu;
    if (!state || !PyArg_ParseTupleAndKeywords(
                      args, keywords, "O!O!O!O!ISSSippps", names, state->types[TRIE_TYPE], &trie,
                      &PyType_Type, &board_type, &PyDict_Type, &small, &PyDict_Type, &capital,
                      &out_of_order, &length_points, &tile_values, &letter_sums, &min_length,
                      &diagonal, &wrap, &qu, &wanted))
        return NULL;
    Sweeper *self = (Sweeper *)PyType_GenericAlloc(type, 0);
    if (!self) return NULL;
    self->trie = (TrieObject *)Py_NewRef(trie);
    self->tile_values = Py_NewRef(tile_values);
    self->letter_sums = Py_NewRef(letter_sums);
    self->board_type = Py_NewRef(board_type);
    self->swept_type = Py_NewRef(state->types[SWEPT_TYPE]);
    self->out_of_order = out_of_order;
    self->game = (Game){
        .trie = &self->trie->trie, .keys = &self->trie->keys, .diagonal = diagonal, .wrap = wrap};
    reader_start(&self->reader, self->game.trie, qu);
    if (!(self->size_name = PyUnicode_InternFromString("size")) ||
        !(self->tiles_name = PyUnicode_InternFromString("tiles")) ||
        !(self->tolist_name = PyUnicode_InternFromString("tolist")) ||
        !choose_instructions(&self->game, wanted) ||
        !read_points(&self->game, length_points, min_length) ||
        !read_values(&self->game, tile_values, letter_sums) || !learn_letters(self, small, false) ||
        !learn_letters(self, capital, true))
        Py_CLEAR(self);
    return (PyObject *)self;
}

static void sweeper_dealloc(PyObject *object) {
    Sweeper *self = (Sweeper *)object;
    PyObject *held[] = {(PyObject *)self->trie, self->tile_values, self->board_type,
                        self->swept_type,       self->size_name,   self->tiles_name,
                        self->tolist_name,      self->letter_sums, self->pairs};
    for (size_t i = 0; i < sizeof held / sizeof *held; i++) Py_XDECREF(held[i]);
    free_object(object);
}

/* The readers of Python's objects return false for a board that is left to Python, with or without
 * an exception. */

static const char *short_text(PyObject *object, Py_ssize_t *size) {
    if (!(PyUnicode_CheckExact(object) || PyUnicode_Check(object)) ||
        PyUnicode_GetLength(object) > LONGEST_TEXT)
        return NULL;
    const char *text = PyUnicode_AsUTF8AndSize(object, size);
    if (!text && PyErr_ExceptionMatches(PyExc_UnicodeError))
        PyErr_Clear(); /* the full reader will explain */
    return text;
}

/* Returns the length of a list or a tuple that a small board could be made of, and otherwise 0. */
static Py_ssize_t short_length(PyObject *object) {
    Py_ssize_t length =
        PyList_CheckExact(object) || PyTuple_CheckExact(object) ? PySequence_Size(object) : 0;
    return length <= MAX_SMALL_CELLS ? length : 0;
}

static bool add_tiles(const Reader *reader, PyObject *tiles, SmallBoard *board) {
    bool added = true;
    for (Py_ssize_t i = 0, count = short_length(tiles), size; added && i < count; i++) {
        PyObject *tile = PySequence_GetItem(tiles, i);
        const char *text = tile ? short_text(tile, &size) : NULL;
        added = text && add_tile(reader, text, (size_t)size, board);
        Py_XDECREF(tile);
    }
    return added;
}

/* A flat row has a tile for each cell. Its first or last is one character, or its items might be
 * rows. */
static bool is_flat(PyObject *items, Size wanted) {
    const Py_ssize_t count = short_length(items);
    bool flat = false;
    for (int last = 0;
         last < 2 && !flat && count && (uint64_t)count == (uint64_t)wanted.rows * wanted.columns;
         last++) {
        PyObject *item = PySequence_GetItem(items, last ? count - 1 : 0);
        flat = item && PyUnicode_Check(item) && PyUnicode_GetLength(item) == 1;
        Py_XDECREF(item);
    }
    return flat;
}

static bool read_rows(const Reader *reader, PyObject *rows, Size wanted, SmallBoard *board) {
    uint32_t columns = 0;
    bool added = true;
    clear_board(board);
    if (is_flat(rows, wanted))
        return add_tiles(reader, rows, board) && shape_board(board, wanted.columns, wanted);
    for (Py_ssize_t i = 0, count = short_length(rows), size; added && i < count; i++) {
        PyObject *row = PySequence_GetItem(rows, i);
        const char *text = row ? short_text(row, &size) : NULL;
        added = text ? add_row(reader, text, (size_t)size, board)
                     : row && add_tiles(reader, row, board);
        Py_XDECREF(row);
        if (i == 0) columns = board->cells;
        added = added && board->cells == (uint32_t)(i + 1) * columns;
    }
    return added && shape_board(board, columns, wanted);
}

static bool read_board(const Sweeper *self, PyObject *object, Size wanted, SmallBoard *board) {
    PyObject *size = PyObject_GetAttr(object, self->size_name);
    PyObject *columns = size ? PyTuple_GetItem(size, 1) : NULL;
    long width = columns ? PyLong_AsLong(columns) : -1;
    PyObject *tiles = width > 0 ? PyObject_GetAttr(object, self->tiles_name) : NULL;
    clear_board(board);
    bool read = tiles && add_tiles(&self->reader, tiles, board) &&
                shape_board(board, (uint32_t)width, wanted);
    Py_XDECREF(size);
    Py_XDECREF(tiles);
    return read;
}

typedef struct {
    const char *text; /* if the board is text, which is read without the GIL */
    Py_ssize_t size;
    bool read, swept;
    uint64_t shows; /* a bit for each of its letters and traits */
    Total total;
} Job;

/* Reads into `board` what only the GIL lets it read. Returns false only for an exception. */
static bool prepare(const Sweeper *self, PyObject *object, Size wanted, Job *job,
                    SmallBoard *board) {
    *job = (Job){0};
    if ((job->text = short_text(object, &job->size))) return true;
    if (PyObject_TypeCheck(object, (PyTypeObject *)self->board_type)) {
        job->read = read_board(self, object, wanted, board);
    } else if (short_length(object)) {
        job->read = read_rows(&self->reader, object, wanted, board);
    } else if (!PyErr_Occurred() && !PyType_Check(object) &&
               PyObject_HasAttr(object, self->tolist_name)) {
        PyObject *rows = PyObject_CallMethodObjArgs(object, self->tolist_name, NULL);
        job->read = rows && read_rows(&self->reader, rows, wanted, board);
        Py_XDECREF(rows);
    }
    return job->read || !PyErr_Occurred();
}

bool read_small_board(const Sweeper *self, PyObject *object, SmallBoard *board) {
    const Size any = {0};
    Job job;
    if (!prepare(self, object, any, &job, board)) return false;
    return job.text ? read_text(&self->reader, job.text, (size_t)job.size, any, board) : job.read;
}

static void run(const Sweeper *self, Scratch *scratch, Job *job, SmallBoard *board, Size wanted,
                bool keep) {
    if (job->text)
        job->read = read_text(&self->reader, job->text, (size_t)job->size, wanted, board);
    job->swept = job->read && sweep(&self->game, scratch, board, keep, &job->total);
    if (job->swept) job->shows = board->letters | (uint64_t)board->traits << (ABSENT + 1);
}

static bool run_all(const Sweeper *self, Scratch *scratch, Job *jobs, SmallBoard *boards,
                    Py_ssize_t count, Size wanted, PyObject *poll) {
    Caller caller = {PyEval_SaveThread(), poll};
    bool going = true;
    uint32_t steps = 0;
    for (Py_ssize_t i = 0; going && i < count; i++) {
        SmallBoard from_text; /* which keeps `boards` out of the cache */
        run(self, scratch, jobs + i, jobs[i].text ? &from_text : boards + i, wanted, false);
        if ((steps += jobs[i].total.steps) > SWEEP_STEPS_BETWEEN_POLLS) {
            steps = 0;
            going = go_on(&caller);
        }
    }
    PyEval_RestoreThread(caller.thread);
    return going;
}

static PyObject *sweep_one(Sweeper *self, PyObject *given, bool with_words) {
    Job job;
    SmallBoard board;
    if (!prepare(self, given, (Size){0}, &job, &board)) return NULL;
    if (!job.text && !job.read) return Py_NewRef(Py_None);
    Scratch *scratch = take_scratch(self->trie);
    if (!scratch) return NULL;
    PyThreadState *thread = PyEval_SaveThread();
    run(self, scratch, &job, &board, (Size){0}, with_words);
    PyEval_RestoreThread(thread);
    PyObject *result = !job.swept   ? Py_NewRef(Py_None)
                       : with_words ? swept_new(self, &board, job.total, scratch->hits)
                                    : PyLong_FromUnsignedLongLong(job.total.score);
    give_scratch(self->trie, scratch);
    return result;
}

static PyObject *sweeper_score(PyObject *self, PyObject *board) {
    return sweep_one((Sweeper *)self, board, false);
}

static PyObject *sweeper_solve(PyObject *self, PyObject *board) {
    /* A Solution keeps the board that it was given, so that must be one that cannot change. */
    bool fixed = PyUnicode_Check(board) ||
                 PyObject_TypeCheck(board, (PyTypeObject *)((Sweeper *)self)->board_type);
    return fixed ? sweep_one((Sweeper *)self, board, true) : Py_NewRef(Py_None);
}

static bool set_number(PyObject *list, Py_ssize_t index, uint64_t value) {
    PyObject *number = PyLong_FromUnsignedLongLong(value);
    return number && PyList_SetItem(list, index, number) == 0;
}

static bool append_number(PyObject *list, Py_ssize_t value) {
    PyObject *number = PyLong_FromSsize_t(value);
    bool appended = number && PyList_Append(list, number) == 0;
    Py_XDECREF(number);
    return appended;
}

static PyObject *results(const Job *jobs, Py_ssize_t count) {
    PyObject *scores = PyList_New(count), *words = scores ? PyList_New(count) : NULL;
    PyObject *left = words ? PyList_New(0) : NULL, *examples = left ? PyList_New(0) : NULL;
    uint64_t shown = 0;
    bool filled = examples != NULL;
    for (Py_ssize_t i = 0; filled && i < count; i++) {
        const Job *job = jobs + i;
        filled = set_number(scores, i, job->total.score) &&
                 set_number(words, i, job->total.words) && (job->swept || append_number(left, i)) &&
                 (!(job->shows & ~shown) || append_number(examples, i));
        shown |= job->shows;
    }
    PyObject *result = filled ? PyTuple_Pack(4, scores, words, left, examples) : NULL;
    Py_XDECREF(scores);
    Py_XDECREF(words);
    Py_XDECREF(left);
    Py_XDECREF(examples);
    return result;
}

static PyObject *sweeper_totals(PyObject *object, PyObject *args) {
    Sweeper *self = (Sweeper *)object;
    PyObject *sequence, *poll, *result = NULL;
    Size wanted;
    if (!PyArg_ParseTuple(args, "O(II)O", &sequence, &wanted.rows, &wanted.columns, &poll))
        return NULL;
    /* The tuple keeps the texts alive while the GIL is released. */
    PyObject *boards = PySequence_Tuple(sequence);
    if (!boards) return NULL;
    Py_ssize_t count = PyTuple_Size(boards);
    const size_t each = sizeof(Job) + sizeof(SmallBoard);
    Job *jobs = (size_t)count < SIZE_MAX / each ? malloc(((size_t)count + 1) * each) : NULL;
    bool ready = allocated(jobs);
    SmallBoard *read = ready ? (SmallBoard *)(jobs + count) : NULL;
    for (Py_ssize_t i = 0; ready && i < count; i++)
        ready = prepare(self, PyTuple_GetItem(boards, i), wanted, jobs + i, read + i);
    Scratch *scratch = ready ? take_scratch(self->trie) : NULL;
    if (scratch) {
        if (run_all(self, scratch, jobs, read, count, wanted, poll)) result = results(jobs, count);
        give_scratch(self->trie, scratch);
    }
    Py_DECREF(boards);
    free(jobs);
    return result;
}

static PyMethodDef methods[] = {
    {"score", sweeper_score, METH_O, NULL},
    {"solve", sweeper_solve, METH_O, NULL},
    {"totals", sweeper_totals, METH_VARARGS, NULL},
    {"find_path", (PyCFunction)(void (*)(void))sweeper_find_path, METH_FASTCALL, NULL},
    {0}};
static PyType_Slot slots[] = {{Py_tp_new, SLOT(sweeper_new)},
                              {Py_tp_dealloc, SLOT(sweeper_dealloc)},
                              {Py_tp_methods, methods},
                              {0}};
PyType_Spec sweeper_spec = {"boggle_trie.kernel.compiled.Sweeper", sizeof(Sweeper), 0,
                            Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots};
