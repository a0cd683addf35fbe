/** A gateway is idle for most of its life. V8 would keep the memory that its start took, a quarter of all that it holds. */
export function giveBackMemory(): void {
  // These are loaded only now, since they would slow the start.
  process.getBuiltinModule('v8').setFlagsFromString('--expose-gc')
  const collectGarbage: (options: object) => void = process.getBuiltinModule('vm').runInNewContext('gc')
  collectGarbage({ type: 'major', flavor: 'last-resort' })
}
