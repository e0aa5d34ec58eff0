/* The Python type Scorer: from board text to score. */
#include "binding.h"

#include "tally.h"

typedef struct {
    PyObject_HEAD
    PyObject *trie;
    Game game;
    Reader reader;
    Scratch *idle; /* taken and given back only under the GIL */
} Scorer;

typedef struct {
    const char *text; /* NULL if the board is not short text */
    Py_ssize_t size;
    Tally tally;
    bool scored;
} Job;

/* The sweep's steps are several times as quick as those of the general search. */
enum { SWEEP_STEPS_BETWEEN_POLLS = 8 * STEPS_BETWEEN_POLLS };

static bool learn_letters(Scorer *self, PyObject *letters, bool capital) {
    PyObject *typed, *folded;
    for (Py_ssize_t position = 0; PyDict_Next(letters, &position, &typed, &folded);) {
        if (!require(PyUnicode_Check(folded), "a letter must fold to text")) return false;
        Py_UCS4 character = PyUnicode_ReadChar(typed, 0);
        if (character == (Py_UCS4)-1) return false;
        Py_UCS4 *key = PyUnicode_AsUCS4Copy(folded);
        if (!key) return false;
        reader_learn(&self->reader, self->game.trie, character, capital, key, (size_t)PyUnicode_GetLength(folded));
        PyMem_Free(key);
    }
    return true;
}

static bool choose_instructions(Game *game, const char *name) {
    const InstructionSet *set = instruction_sets();
    while (set->name && strcmp(set->name, name) != 0) set++;
    game->instructions = set;
    return require(set->name != NULL, "this processor lacks that instruction set");
}

static bool read_points(Game *game, const char *points, size_t size, int min_length) {
    const uint32_t longest = game->trie->longest;
    if (!require(min_length >= 0 && size == ((size_t)longest + 1) * sizeof(uint64_t),
                 "the scoring does not fit the trie"))
        return false;
    for (uint32_t length = (uint32_t)min_length; length < LONG_WORD && length <= longest; length++) {
        uint64_t value;
        memcpy(&value, points + length * sizeof value, sizeof value);
        if (!require(value < MAX_SWEEP_POINTS, "a word has too many points")) return false;
        game->worth[length][1] = ONE_WORD + value;
    }
    return true;
}

static PyObject *scorer_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    static char *names[] = {"trie",     "small", "capital", "length_points",   "min_length",
                            "diagonal", "wrap",  "qu",      "instruction_set", NULL};
    ModuleState *state = PyType_GetModuleState(type);
    PyObject *trie, *small, *capital;
    const char *points, *wanted;
    Py_ssize_t points_size;
    int min_length, diagonal, wrap, qu;
    if (!state || !PyArg_ParseTupleAndKeywords(args, keywords, "O!O!O!y#ippps", names, state->trie_type, &trie,
                                               &PyDict_Type, &small, &PyDict_Type, &capital, &points, &points_size,
                                               &min_length, &diagonal, &wrap, &qu, &wanted))
        return NULL;
    Game game = {.trie = &((TrieObject *)trie)->trie, .diagonal = diagonal, .wrap = wrap};
    if (!choose_instructions(&game, wanted) || !read_points(&game, points, (size_t)points_size, min_length))
        return NULL;

    Scorer *self = (Scorer *)PyType_GenericAlloc(type, 0);
    if (!self) return NULL;
    self->trie = Py_NewRef(trie);
    self->game = game;
    reader_start(&self->reader, qu);
    if (!learn_letters(self, small, false) || !learn_letters(self, capital, true)) Py_CLEAR(self);
    return (PyObject *)self;
}

static void scorer_dealloc(PyObject *object) {
    Scorer *self = (Scorer *)object;
    for (Scratch *next; self->idle; self->idle = next) {
        next = self->idle->next;
        free(self->idle);
    }
    Py_XDECREF(self->trie);
    free_object(object);
}

static Job job_for(PyObject *board) {
    Job job = {0};
    if (!PyUnicode_CheckExact(board) || PyUnicode_GetLength(board) > 8 * MAX_SMALL_CELLS) return job;
    job.text = PyUnicode_AsUTF8AndSize(board, &job.size);
    if (!job.text) PyErr_Clear(); /* a lone surrogate, which the full reader will explain */
    return job;
}

/* `poll` may be NULL for one job. */
static bool run(Scorer *self, Job *jobs, Py_ssize_t count, PyObject *poll) {
    Scratch *scratch = self->idle ? self->idle : scratch_new(self->game.trie);
    if (!allocated(scratch)) return false;
    self->idle = scratch->next;
    Caller caller = {PyEval_SaveThread(), poll};
    bool going = true;
    uint32_t steps = 0;
    for (Job *job = jobs; going && job < jobs + count; job++) {
        SmallBoard board;
        if (!job->text || !read_board(&self->reader, job->text, (size_t)job->size, &board)) continue;
        job->scored = tally(&self->game, scratch, &board, &job->tally);
        steps += job->tally.steps;
        if (poll && steps > SWEEP_STEPS_BETWEEN_POLLS) {
            steps = 0;
            going = go_on(&caller);
        }
    }
    PyEval_RestoreThread(caller.thread);
    scratch->next = self->idle;
    self->idle = scratch;
    return going;
}

static PyObject *scorer_score(PyObject *self, PyObject *board) {
    Job job = job_for(board);
    if (job.text && !run((Scorer *)self, &job, 1, NULL)) return NULL;
    return job.scored ? PyLong_FromUnsignedLongLong(job.tally.score) : Py_NewRef(Py_None);
}

static bool set_number(PyObject *list, Py_ssize_t index, uint64_t value) {
    PyObject *number = PyLong_FromUnsignedLongLong(value);
    return number && PyList_SetItem(list, index, number) == 0;
}

static PyObject *results(const Job *jobs, Py_ssize_t count) {
    Py_ssize_t left_count = 0;
    for (Py_ssize_t i = 0; i < count; i++) left_count += !jobs[i].scored;
    PyObject *scores = PyList_New(count);
    PyObject *words = scores ? PyList_New(count) : NULL;
    PyObject *left = words ? PyList_New(left_count) : NULL;
    bool filled = left != NULL;
    for (Py_ssize_t i = 0, next = 0; filled && i < count; i++)
        filled = set_number(scores, i, jobs[i].tally.score) && set_number(words, i, jobs[i].tally.words) &&
                 (jobs[i].scored || set_number(left, next++, (uint64_t)i));
    PyObject *result = filled ? PyTuple_Pack(3, scores, words, left) : NULL;
    Py_XDECREF(scores);
    Py_XDECREF(words);
    Py_XDECREF(left);
    return result;
}

static PyObject *scorer_tally(PyObject *self, PyObject *args) {
    PyObject *sequence, *poll;
    if (!PyArg_ParseTuple(args, "OO", &sequence, &poll)) return NULL;
    PyObject *boards = PySequence_Tuple(sequence); /* keeps the texts alive while the GIL is released */
    if (!boards) return NULL;
    Py_ssize_t count = PyTuple_Size(boards);
    Job *jobs = calloc((size_t)count + 1, sizeof *jobs);
    PyObject *result = NULL;
    if (allocated(jobs)) {
        for (Py_ssize_t i = 0; i < count; i++) jobs[i] = job_for(PyTuple_GetItem(boards, i));
        if (run((Scorer *)self, jobs, count, poll)) result = results(jobs, count);
    }
    Py_DECREF(boards);
    free(jobs);
    return result;
}

static PyMethodDef methods[] = {
    {"score", scorer_score, METH_O, NULL}, {"tally", scorer_tally, METH_VARARGS, NULL}, {0}};
static PyType_Slot slots[] = {
    {Py_tp_new, SLOT(scorer_new)}, {Py_tp_dealloc, SLOT(scorer_dealloc)}, {Py_tp_methods, methods}, {0}};
PyType_Spec scorer_spec = {"boggle_trie._kernel.Scorer", sizeof(Scorer), 0,
                           Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots};
