/* The Python type Sweeper: from boards, as programs hold them, to their totals or their words. */
#include "binding.h"

/* The sweep's steps are several times as quick as those of the general search. */
enum { SWEEP_STEPS_BETWEEN_POLLS = 8 * STEPS_BETWEEN_POLLS };

/* Teaches the reader a dict from each typed letter to its folded form. */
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
        game->tally_of[length][true] = ONE_WORD + points[length];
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

/* Stops at the first name that cannot be made. */
static bool make_attribute_names(Sweeper *self) {
    self->size_name = PyUnicode_InternFromString("size");
    if (self->size_name) self->tiles_name = PyUnicode_InternFromString("tiles");
    if (self->tiles_name) self->tolist_name = PyUnicode_InternFromString("tolist");
    return self->tolist_name != NULL;
}

static PyObject *sweeper_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    static char *names[] = {
        "trie",          "board_type",  "small",           "capital",    "out_of_order",
        "length_points", "tile_values", "letter_sums",     "min_length", "diagonal",
        "wrap",          "qu",          "instruction_set", NULL};
    ModuleState *state = PyType_GetModuleState(type);
    if (!state) return NULL;
    PyObject *trie, *board_type, *small, *capital, *length_points, *tile_values, *letter_sums;
    const char *instruction_set;
    unsigned int out_of_order;
    int min_length, diagonal, wrap, qu;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O!O!O!O!ISSSippps", names,
                                     state->types[TRIE_TYPE], &trie, &PyType_Type, &board_type,
                                     &PyDict_Type, &small, &PyDict_Type, &capital, &out_of_order,
                                     &length_points, &tile_values, &letter_sums, &min_length,
                                     &diagonal, &wrap, &qu, &instruction_set))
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
    const bool ready = make_attribute_names(self) &&
                       choose_instructions(&self->game, instruction_set) &&
                       read_points(&self->game, length_points, min_length) &&
                       read_values(&self->game, tile_values, letter_sums) &&
                       learn_letters(self, small, false) && learn_letters(self, capital, true);
    if (!ready) Py_CLEAR(self);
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

/* One board to sweep, and its result. */
typedef struct {
    GivenBoard given;
    bool is_swept;     /* if not, the board is left to Python */
    uint64_t features; /* a bit for each of its letters, and above those its traits */
    Total total;
} Job;

/* Starts a job, with the part of reading that needs the GIL. */
static bool start_job(const Sweeper *self, PyObject *object, Size wanted, Job *job,
                      SmallBoard *board) {
    *job = (Job){0};
    return take_board(self, object, wanted, &job->given, board);
}

/* Does the rest of a job. It does not need the GIL. */
static void run_job(const Sweeper *self, Scratch *scratch, Job *job, SmallBoard *board, Size wanted,
                    bool keep_hits) {
    job->is_swept = finish_reading(self, &job->given, wanted, board) &&
                    sweep(&self->game, scratch, board, keep_hits, &job->total);
    if (job->is_swept) job->features = board->letters | (uint64_t)board->traits << (ABSENT + 1);
}

/* Runs jobs without the GIL. Returns false if a poll has raised an exception. */
static bool run_jobs(const Sweeper *self, Scratch *scratch, Job *jobs, SmallBoard *boards,
                     Py_ssize_t count, Size wanted, PyObject *poll) {
    Caller caller = {PyEval_SaveThread(), poll};
    bool going = true;
    uint32_t steps = 0;
    for (Py_ssize_t i = 0; going && i < count; i++) {
        SmallBoard from_text; /* reading text into this keeps `boards` from filling the cache */
        run_job(self, scratch, jobs + i, jobs[i].given.text ? &from_text : boards + i, wanted,
                false);
        steps += jobs[i].total.steps;
        if (steps > SWEEP_STEPS_BETWEEN_POLLS) {
            steps = 0;
            going = should_continue(&caller);
        }
    }
    PyEval_RestoreThread(caller.thread);
    return going;
}

/* Returns a board's Swept or only its score; or None, if the board is left to Python. */
static PyObject *sweep_one(Sweeper *self, PyObject *object, bool with_words) {
    Job job;
    SmallBoard board;
    if (!start_job(self, object, ANY_SIZE, &job, &board)) return NULL;
    if (!job.given.text && !job.given.is_read) return Py_NewRef(Py_None);
    Scratch *scratch = borrow_scratch(self->trie);
    if (!scratch) return NULL;
    PyThreadState *thread = PyEval_SaveThread();
    run_job(self, scratch, &job, &board, ANY_SIZE, with_words);
    PyEval_RestoreThread(thread);
    PyObject *result;
    if (!job.is_swept) result = Py_NewRef(Py_None);
    else if (with_words) result = swept_new(self, &board, job.total, scratch->hits);
    else result = PyLong_FromUnsignedLongLong(job.total.score);
    return_scratch(self->trie, scratch);
    return result;
}

static PyObject *sweeper_score(PyObject *self, PyObject *board) {
    return sweep_one((Sweeper *)self, board, false);
}

static PyObject *sweeper_solve(PyObject *object, PyObject *board) {
    Sweeper *self = (Sweeper *)object;
    /* A Solution keeps the board that it was given, so that must be one that cannot change. */
    const bool is_immutable =
        PyUnicode_Check(board) || PyObject_TypeCheck(board, (PyTypeObject *)self->board_type);
    return is_immutable ? sweep_one(self, board, true) : Py_NewRef(Py_None);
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

/* The four lists that `totals` returns. compiled.pyi describes them. */
typedef struct {
    PyObject *scores, *word_counts, *declined, *examples;
} TotalLists;

static bool fill_lists(const TotalLists *lists, const Job *jobs, Py_ssize_t count) {
    uint64_t features_seen = 0;
    for (Py_ssize_t i = 0; i < count; i++) {
        const Job *job = jobs + i;
        if (!set_number(lists->scores, i, job->total.score)) return false;
        if (!set_number(lists->word_counts, i, job->total.words)) return false;
        if (!job->is_swept && !append_number(lists->declined, i)) return false;
        const bool has_new_feature = job->features & ~features_seen;
        if (has_new_feature && !append_number(lists->examples, i)) return false;
        features_seen |= job->features;
    }
    return true;
}

static PyObject *totals_of(const Job *jobs, Py_ssize_t count) {
    TotalLists lists = {.scores = PyList_New(count)};
    if (lists.scores) lists.word_counts = PyList_New(count);
    if (lists.word_counts) lists.declined = PyList_New(0);
    if (lists.declined) lists.examples = PyList_New(0);
    PyObject *result = NULL;
    if (lists.examples && fill_lists(&lists, jobs, count))
        result = PyTuple_Pack(4, lists.scores, lists.word_counts, lists.declined, lists.examples);
    Py_XDECREF(lists.scores);
    Py_XDECREF(lists.word_counts);
    Py_XDECREF(lists.declined);
    Py_XDECREF(lists.examples);
    return result;
}

static PyObject *sweeper_totals(PyObject *object, PyObject *args) {
    Sweeper *self = (Sweeper *)object;
    PyObject *sequence, *poll, *result = NULL;
    Size wanted;
    if (!PyArg_ParseTuple(args, "O(II)O", &sequence, &wanted.rows, &wanted.columns, &poll))
        return NULL;
    /* The tuple keeps the texts alive while the GIL is released. */
    PyObject *given = PySequence_Tuple(sequence);
    if (!given) return NULL;
    const Py_ssize_t count = PyTuple_Size(given);
    /* One block holds all the jobs, and after them all their boards. */
    const size_t each = sizeof(Job) + sizeof(SmallBoard);
    Job *jobs = (size_t)count < SIZE_MAX / each ? malloc(((size_t)count + 1) * each) : NULL;
    bool ready = allocated(jobs);
    SmallBoard *boards = ready ? (SmallBoard *)(jobs + count) : NULL;
    for (Py_ssize_t i = 0; ready && i < count; i++)
        ready = start_job(self, PyTuple_GetItem(given, i), wanted, jobs + i, boards + i);
    Scratch *scratch = ready ? borrow_scratch(self->trie) : NULL;
    if (scratch) {
        if (run_jobs(self, scratch, jobs, boards, count, wanted, poll))
            result = totals_of(jobs, count);
        return_scratch(self->trie, scratch);
    }
    Py_DECREF(given);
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
