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
    const char *text; /* NULL once it is known that the board is not for the sweep */
    Py_ssize_t size;
    Tally tally;
} Job;

static bool learn_letters(Scorer *self, PyObject *letters, bool capital) {
    PyObject *typed, *folded;
    for (Py_ssize_t position = 0; PyDict_Next(letters, &position, &typed, &folded);) {
        Py_UCS4 character = PyUnicode_ReadChar(typed, 0), *key = character == (Py_UCS4)-1 ? NULL : PyUnicode_Check(folded) ? PyUnicode_AsUCS4Copy(folded) : NULL;
        if (!key) return PyErr_Occurred() ? false : (bool)refuse("a letter must fold to text");
        reader_learn(&self->reader, self->game.trie, character, capital, key, (size_t)PyUnicode_GetLength(folded));
        PyMem_Free(key);
    }
    return true;
}

static PyObject *scorer_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    static char *names[] = {"trie", "small", "capital", "length_points", "min_length", "diagonal", "wrap", "qu", "instruction_set", NULL};
    ModuleState *state = PyType_GetModuleState(type);
    PyObject *trie, *small, *capital;
    const char *points, *wanted;
    Py_ssize_t points_size;
    int min_length, diagonal, wrap, qu;
    if (!state || !PyArg_ParseTupleAndKeywords(args, keywords, "O!O!O!y#ippps", names, state->trie_type, &trie, &PyDict_Type, &small,
                                     &PyDict_Type, &capital, &points, &points_size, &min_length, &diagonal, &wrap, &qu, &wanted))
        return NULL;
    Game game = {&((TrieObject *)trie)->trie, instruction_sets(), {0}, (uint32_t)min_length, diagonal, wrap};
    while (game.instructions->name && strcmp(game.instructions->name, wanted)) game.instructions++;
    if (!game.instructions->name) return refuse("this processor lacks that instruction set");
    if (min_length < 0 || (size_t)points_size != ((size_t)game.trie->longest + 1) * sizeof *game.points) return refuse("the scoring does not fit the trie");
    for (uint32_t length = game.min_length; length < LONG_WORD && length <= game.trie->longest; length++)
        memcpy(&game.points[length], points + length * sizeof *game.points, sizeof *game.points);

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
    if (PyUnicode_CheckExact(board) && PyUnicode_GetLength(board) <= 8 * MAX_SMALL_CELLS && !(job.text = PyUnicode_AsUTF8AndSize(board, &job.size)))
        PyErr_Clear(); /* a lone surrogate, which the full reader will explain */
    return job;
}

static bool run(Scorer *self, Job *jobs, Py_ssize_t count) {
    Scratch *scratch = self->idle;
    if (scratch) self->idle = scratch->next;
    else if (!(scratch = scratch_new(self->game.trie))) return PyErr_NoMemory();
    PyThreadState *thread = PyEval_SaveThread();
    for (Job *job = jobs; job < jobs + count; job++) {
        SmallBoard board;
        if (!job->text || !read_board(&self->reader, job->text, (size_t)job->size, &board) || !tally(&self->game, scratch, &board, &job->tally))
            job->text = NULL;
    }
    PyEval_RestoreThread(thread);
    scratch->next = self->idle;
    self->idle = scratch;
    return true;
}

static PyObject *figure(const Job *job, uint64_t value) { return job->text ? PyLong_FromUnsignedLongLong(value) : Py_NewRef(Py_None); }

static PyObject *scorer_score(PyObject *self, PyObject *board) {
    Job job = job_for(board);
    return !job.text || run((Scorer *)self, &job, 1) ? figure(&job, job.tally.score) : NULL;
}

static PyObject *column(const Job *jobs, Py_ssize_t count, bool scores) {
    PyObject *list = PyList_New(count);
    for (Py_ssize_t i = 0; list && i < count; i++) {
        PyObject *item = figure(&jobs[i], scores ? jobs[i].tally.score : jobs[i].tally.words);
        if (!item || PyList_SetItem(list, i, item) < 0) Py_CLEAR(list);
    }
    return list;
}

static PyObject *scorer_tally(PyObject *self, PyObject *sequence) {
    PyObject *boards = PySequence_Tuple(sequence); /* keeps the texts alive while the GIL is released */
    if (!boards) return NULL;
    Py_ssize_t count = PyTuple_Size(boards);
    Job *jobs = calloc((size_t)count + 1, sizeof *jobs);
    for (Py_ssize_t i = 0; jobs && i < count; i++) jobs[i] = job_for(PyTuple_GetItem(boards, i));
    PyObject *scores = !jobs ? PyErr_NoMemory() : run((Scorer *)self, jobs, count) ? column(jobs, count, true) : NULL;
    PyObject *words = scores ? column(jobs, count, false) : NULL;
    PyObject *result = words ? PyTuple_Pack(2, scores, words) : NULL;
    Py_XDECREF(scores);
    Py_XDECREF(words);
    Py_DECREF(boards);
    free(jobs);
    return result;
}

static PyMethodDef methods[] = {{"score", scorer_score, METH_O, NULL}, {"tally", scorer_tally, METH_O, NULL}, {0}};
static PyType_Slot slots[] = {{Py_tp_new, SLOT(scorer_new)}, {Py_tp_dealloc, SLOT(scorer_dealloc)}, {Py_tp_methods, methods}, {0}};
PyType_Spec scorer_spec = {"boggle_trie._kernel.Scorer", sizeof(Scorer), 0, Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots};
