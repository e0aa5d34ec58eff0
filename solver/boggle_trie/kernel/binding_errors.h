/* The limited API, and how both modules raise. A function that returns false or NULL has set an exception. */
#ifndef BINDING_ERRORS_H
#define BINDING_ERRORS_H

#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <stdbool.h>

/* Returns `condition`, and raises ValueError if it is false. */
static inline bool require(bool condition, const char *message) {
    if (!condition) PyErr_SetString(PyExc_ValueError, message);
    return condition;
}

/* Returns whether there is a block, and raises MemoryError if not. */
static inline bool allocated(const void *block) {
    if (!block) PyErr_NoMemory();
    return block != NULL;
}

#endif
