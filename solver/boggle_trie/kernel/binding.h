/* What the Python types share. Only the binding_* files and dice_module.c know about Python. */
#ifndef BINDING_H
#define BINDING_H

#include "binding_errors.h"

#include <stdlib.h>
#include <string.h>

#include "trie.h"

/* The slot tables of the limited API hold functions as `void *`, which ISO C allows only by way of an integer. */
#define SLOT(function) ((void *)(uintptr_t)(function))

typedef struct {
    PyObject_HEAD
    Trie trie;
    Lines keys, spellings;                /* `spellings` is empty if they are the keys */
    PyObject *keys_text, *spellings_text; /* which own the bytes of the lines */
} TrieObject;

typedef struct {
    PyObject *trie_type;
} ModuleState;

extern PyType_Spec trie_spec, scorer_spec;

PyObject *trie_search(PyObject *self, PyObject *args);

/* A call that has released the GIL. */
typedef struct {
    PyThreadState *thread;
    PyObject *poll;
} Caller;

/* Lets Ctrl-C or the caller's function raise an exception. */
static inline bool poll_python(PyObject *poll) {
    if (PyErr_CheckSignals() < 0) return false;
    PyObject *result = PyObject_CallNoArgs(poll);
    if (!result) return false;
    Py_DECREF(result);
    return true;
}

/* Takes the GIL for one poll. `context` is a Caller. */
static inline bool go_on(void *context) {
    Caller *caller = context;
    PyEval_RestoreThread(caller->thread);
    bool going = poll_python(caller->poll);
    caller->thread = PyEval_SaveThread();
    return going;
}

/* The last step of freeing an object of a heap type. */
static inline void free_object(PyObject *self) {
    PyObject *type = (PyObject *)Py_TYPE(self);
    PyObject_Free(self);
    Py_DECREF(type);
}

#endif
