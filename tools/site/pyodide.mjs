// Runs a Python module in Pyodide: node pyodide.mjs PYODIDE_FOLDER FOLDER MODULE [ARGUMENTS]
// The module sees FOLDER as /work, starts there, and imports from there and from /work/library.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, folder, ...argv] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
// A fixed hash seed makes the same sources give the same bytecode.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/work", folder);
pyodide.globals.set("argv", pyodide.toPy(argv));

process.exitCode = pyodide.runPython(`
import os, runpy, sys, traceback

os.chdir("/work")
sys.path[:0] = ["/work", "/work/library"]
sys.argv = argv
status = 0
try:
    runpy.run_module(argv[0], run_name="__main__")
except SystemExit as stop:
    status = int(stop.code or 0)
except Exception:
    traceback.print_exc()
    status = 1
sys.stdout.flush()
status
`);
