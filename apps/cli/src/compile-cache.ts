/** Node 22 and later can keep compiled code between runs, if they are told before that code is loaded. */
export function enableCompileCache(): void {
  const modules: { enableCompileCache?(): unknown } & object = process.getBuiltinModule('module')
  modules.enableCompileCache?.()
}
