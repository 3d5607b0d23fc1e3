// Runs a Python script under Pyodide, in a folder of this computer: node compile.js FOLDER

import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

// Without the columns of each instruction, which only tracebacks show, bytecode is a tenth smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/parts", argv[2]);
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
