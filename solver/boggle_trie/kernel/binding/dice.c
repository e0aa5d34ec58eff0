/* The functions for rolling boards. `roll` checks its arguments, and calls ../dice.c without the
 * GIL. `census` counts a dictionary's letters, from which dice are made. */
#include "binding.h"

#include "../dice.h"

/* The texts are borrowed from the tuple, which the caller holds and nobody can change. */
static bool read_faces(PyObject *tuple, Face *faces, size_t *longest) {
    for (Py_ssize_t i = 0; i < PyTuple_Size(tuple); i++) {
        Py_ssize_t length;
        faces[i].text = PyUnicode_AsUTF8AndSize(PyTuple_GetItem(tuple, i), &length);
        if (!faces[i].text) return false;
        faces[i].length = (size_t)length;
        if (faces[i].length > *longest) *longest = faces[i].length;
    }
    return true;
}

static bool read_ends(PyObject *tuple, uint32_t *ends) {
    for (Py_ssize_t i = 0; i < PyTuple_Size(tuple); i++) {
        long long end = PyLong_AsLongLong(PyTuple_GetItem(tuple, i));
        if (end == -1 && PyErr_Occurred()) return false;
        uint32_t before = i ? ends[i - 1] : 0;
        if (!require(end > before && end <= UINT32_MAX, "ends must rise, from 1 to below 2**32"))
            return false;
        ends[i] = (uint32_t)end;
    }
    return true;
}

static bool check_roller(const DiceRoller *roller, size_t face_count) {
    if (roller->weighted)
        return require(roller->end_count == face_count, "there must be one end for each face");
    return require(roller->end_count == roller->rows * roller->columns,
                   "there must be one die for each cell") &&
           require(roller->ends[roller->end_count - 1] == face_count,
                   "the last die must end at the last face");
}

/* Returns `count` boards as one str. `longest` is the size of the longest face. */
static PyObject *roll(const DiceRoller *roller, size_t longest, uint64_t key, uint64_t first,
                      size_t count) {
    size_t cells = (size_t)roller->rows * roller->columns;
    const size_t most = PY_SSIZE_T_MAX / 2;
    if (longest + 1 > most / cells) return PyErr_NoMemory();
    size_t line = cells * (longest + 1) + 1; /* at most a slash for each cell, and the newline */
    if (count > most / line) return PyErr_NoMemory();

    char *text = PyMem_Malloc(count * line), *out = text;
    uint32_t *order = PyMem_Calloc(roller->end_count, sizeof *order);
    PyObject *result = NULL;
    if (allocated(text) && allocated(order)) {
        PyThreadState *thread = PyEval_SaveThread();
        for (size_t i = 0; i < count; i++) out = dice_roll(roller, key, first + i, order, out);
        PyEval_RestoreThread(thread);
        result = PyUnicode_FromStringAndSize(text, out - text);
    }
    PyMem_Free(text);
    PyMem_Free(order);
    return result;
}

PyObject *roll_boards(PyObject *module, PyObject *args) {
    (void)module;
    PyObject *face_tuple, *end_tuple, *result = NULL;
    unsigned long long key, first;
    Py_ssize_t count;
    int weighted, rows, columns;
    if (!PyArg_ParseTuple(args, "O!O!p(ii)KKn", &PyTuple_Type, &face_tuple, &PyTuple_Type,
                          &end_tuple, &weighted, &rows, &columns, &key, &first, &count))
        return NULL;
    Py_ssize_t face_count = PyTuple_Size(face_tuple), end_count = PyTuple_Size(end_tuple);
    if (!require(rows > 0 && columns > 0 && rows <= INT32_MAX / columns,
                 "the size is out of range"))
        return NULL;
    if (!require(end_count > 0 && end_count <= INT32_MAX, "the number of ends is out of range"))
        return NULL;
    if (!require(count >= 0, "the count cannot be negative")) return NULL;

    Face *faces = PyMem_Calloc((size_t)face_count, sizeof *faces);
    uint32_t *ends = PyMem_Calloc((size_t)end_count, sizeof *ends);
    const DiceRoller roller = {.faces = faces,
                               .ends = ends,
                               .end_count = (uint32_t)end_count,
                               .rows = (uint32_t)rows,
                               .columns = (uint32_t)columns,
                               .weighted = weighted != 0};
    size_t longest = 0;
    if (allocated(faces) && allocated(ends) && read_faces(face_tuple, faces, &longest) &&
        read_ends(end_tuple, ends) && check_roller(&roller, (size_t)face_count))
        result = roll(&roller, longest, key, first, (size_t)count);
    PyMem_Free(faces);
    PyMem_Free(ends);
    return result;
}

PyObject *census(PyObject *module, PyObject *words) {
    (void)module;
    Py_ssize_t length = PyUnicode_GetLength(words);
    if (length < 0) return NULL;
    size_t *counts = PyMem_Calloc(CHARACTER_COUNT, sizeof *counts);
    if (!counts) return PyErr_NoMemory();
    Py_UCS4 highest = 0;
    for (Py_ssize_t i = 0; i < length; i++) {
        /* This cannot fail: `words` is a str, and i is within it. */
        Py_UCS4 character = PyUnicode_ReadChar(words, i);
        counts[character]++;
        if (character > highest) highest = character;
    }

    PyObject *result = PyDict_New();
    for (Py_UCS4 character = 0; result && character <= highest; character++) {
        if (!counts[character]) continue;
        PyObject *key = PyUnicode_FromOrdinal((int)character);
        PyObject *count = key ? PyLong_FromSize_t(counts[character]) : NULL;
        if (!count || PyDict_SetItem(result, key, count) < 0) Py_CLEAR(result);
        Py_XDECREF(key);
        Py_XDECREF(count);
    }
    PyMem_Free(counts);
    return result;
}
