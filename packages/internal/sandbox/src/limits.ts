export interface ScriptLimits {
  /** From start to end, waiting for tools included. */
  timeoutMs: number
  /** Time spent running, apart from waiting for tools. */
  cpuMs: number
  /** At least 16, which the engine starts with. */
  memoryMb: number
  /** Calls and searches together. */
  calls: number
  /** Further calls wait their turn. */
  parallelCalls: number
  /** Logs and the returned value together. */
  outputBytes: number
  /** Scripts that run in this process at one time. */
  scripts: number
}

export const defaultLimits: ScriptLimits = {
  timeoutMs: 300_000,
  cpuMs: 4000,
  memoryMb: 256,
  calls: 1000,
  parallelCalls: 16,
  outputBytes: 8_000_000,
  scripts: 8,
}

export type Limit = Exclude<keyof ScriptLimits, 'parallelCalls'>

export const limitMessage = (limit: Limit, limits: ScriptLimits): string =>
  ({
    timeoutMs: `Time limit: the script did not end within ${limits.timeoutMs / 1000} s.`,
    cpuMs: `CPU limit: the script computed for over ${limits.cpuMs / 1000} s. Look for an endless loop.`,
    memoryMb: `Memory limit: the script needed over ${limits.memoryMb} MB. Keep only what you need of each result.`,
    calls: `Call limit: the script asked for over ${limits.calls} calls. Split the work.`,
    outputBytes: `Output limit: the script logged and returned over ${limits.outputBytes} bytes. Return less.`,
    scripts: `Script limit: ${limits.scripts} scripts are running, so this one did not start. Try again when one ends.`,
  })[limit]
