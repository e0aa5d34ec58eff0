/* The module boggle_trie.kernel.compiled. */
#include "binding.h"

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
    PyType_Spec *specs[TYPES] = {&trie_spec, &sweeper_spec, &swept_spec, &found_spec};
    PyObject **types = ((ModuleState *)PyModule_GetState(module))->types;
    for (int i = 0; i < TYPES; i++) {
        types[i] = PyType_FromModuleAndSpec(module, specs[i], NULL);
        if (!types[i] || PyModule_AddType(module, (PyTypeObject *)types[i]) < 0) return -1;
    }
    return 0;
}

static int traverse(PyObject *module, visitproc visit, void *arg) {
    for (int i = 0; i < TYPES; i++) Py_VISIT(((ModuleState *)PyModule_GetState(module))->types[i]);
    return 0;
}

static int clear(PyObject *module) {
    for (int i = 0; i < TYPES; i++) Py_CLEAR(((ModuleState *)PyModule_GetState(module))->types[i]);
    return 0;
}

/* A module that is freed without the garbage collector is not cleared first. */
static void free_module(void *module) { clear(module); }

static PyMethodDef functions[] = {{"instruction_sets", list_instruction_sets, METH_NOARGS, NULL},
                                  {"cover", cover_word, METH_VARARGS, NULL},
                                  {"roll", roll_boards, METH_VARARGS, NULL},
                                  {"census", census, METH_O, NULL},
                                  {0}};
static PyModuleDef_Slot slots[] = {{Py_mod_exec, SLOT(add_types)},
#ifdef Py_GIL_DISABLED
                                   {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
                                   {0}};
static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "boggle_trie.kernel.compiled",
    .m_size = sizeof(ModuleState),
    .m_methods = functions,
    .m_slots = slots,
    .m_traverse = traverse,
    .m_clear = clear,
    .m_free = free_module,
};

PyMODINIT_FUNC PyInit_compiled(void) { return PyModuleDef_Init(&definition); }
