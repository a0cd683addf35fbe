import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

/** A gateway is idle for most of its life. V8 would keep the memory that its start took, a quarter of all that it holds. */
export function giveBackMemory(): void {
  setFlagsFromString('--expose-gc')
  const collectGarbage: (options: object) => void = runInNewContext('gc')
  collectGarbage({ type: 'major', flavor: 'last-resort' })
}
