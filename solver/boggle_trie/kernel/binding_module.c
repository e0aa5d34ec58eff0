/* The module boggle_trie._kernel. _kernel.pyi describes what it holds. */
#include "binding.h"

#include "tally.h"

static PyObject *list_instruction_sets(PyObject *module, PyObject *unused) {
    (void)module;
    (void)unused;
    PyObject *names = PyList_New(0);
    for (const InstructionSet *set = instruction_sets(); names && set->name; set++) {
        PyObject *name = PyUnicode_FromString(set->name);
        if (!name || PyList_Append(names, name) < 0) Py_CLEAR(names);
        Py_XDECREF(name);
    }
    return names;
}

static int add_types(PyObject *module) {
    ModuleState *state = PyModule_GetState(module);
    state->trie_type = PyType_FromModuleAndSpec(module, &trie_spec, NULL);
    if (PyModule_AddObjectRef(module, "Trie", state->trie_type) < 0) return -1;
    PyObject *scorer_type = PyType_FromModuleAndSpec(module, &scorer_spec, NULL);
    int status = PyModule_AddObjectRef(module, "Scorer", scorer_type);
    Py_XDECREF(scorer_type);
    return status;
}

static int traverse(PyObject *module, visitproc visit, void *arg) {
    Py_VISIT(((ModuleState *)PyModule_GetState(module))->trie_type);
    return 0;
}

static int clear(PyObject *module) {
    Py_CLEAR(((ModuleState *)PyModule_GetState(module))->trie_type);
    return 0;
}

/* A module that is freed without the garbage collector is not cleared first. */
static void free_module(void *module) { clear(module); }

static PyMethodDef functions[] = {{"instruction_sets", list_instruction_sets, METH_NOARGS, NULL}, {0}};
static PyModuleDef_Slot slots[] = {{Py_mod_exec, SLOT(add_types)}, {0}};
static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "boggle_trie._kernel",
    .m_size = sizeof(ModuleState),
    .m_methods = functions,
    .m_slots = slots,
    .m_traverse = traverse,
    .m_clear = clear,
    .m_free = free_module,
};

PyMODINIT_FUNC PyInit__kernel(void) { return PyModuleDef_Init(&definition); }
