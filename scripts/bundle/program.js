import ts from 'typescript';

/** @type {ts.Program | undefined} */
let program;

/** src/ as the compiler sees it. It is read once, for the modules and for the plain scripts. */
export function sourceProgram() {
  if (!program) {
    const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
    const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
    program = ts.createProgram(fileNames, options);
  }
  return program;
}

/** Checks src/ and writes its modules and types to dist/, as `tsc` does. */
export function compile() {
  const faults = [
    ...ts.getPreEmitDiagnostics(sourceProgram()),
    ...sourceProgram().emit().diagnostics,
  ];
  if (faults.length) throw new Error(ts.formatDiagnostics(faults, ts.createCompilerHost({})));
}
