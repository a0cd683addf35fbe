// A second entry, with no parser and no zod. Each call of the CLI loads it on its way to the daemon.
export { variablesIn } from './config-variables.js'
export { sluiceFolders } from './folders.js'
export { foldersUpFrom, withHome } from './relative.js'
export { textIfAny } from './text-if-any.js'
export { initRecordPath, userConfigPaths } from './user-config.js'
