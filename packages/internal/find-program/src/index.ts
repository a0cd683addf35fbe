export { mergeEnvironments, variableIn } from './environment.js'
export { findProgram, pathFolders, programAt, systemProgram } from './search.js'
export { findServerProgram, serverCommandLine, withoutFolderSearch } from './server-start.js'
export { type CommandLine, commandFor } from './shim.js'
