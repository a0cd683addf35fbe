import { setTimeout as sleep } from 'node:timers/promises'
import type { ToolResult } from '@sluice-mcp/wire'
import { ScriptCalls, type ScriptHost } from './calls.js'
import { defaultLimits, limitMessage, type ScriptLimits } from './limits.js'
import type { Inputs } from './messages.js'
import { report } from './report.js'
import { SharedState } from './shared-state.js'
import { supervise } from './supervise.js'

export type { ScriptHost } from './calls.js'

export interface ScriptOptions extends Partial<ScriptLimits> {
  /** Stops the script and cancels its calls. */
  signal?: AbortSignal | undefined
}

const SETTLE_MS = 1000

const refuse = (): Promise<never> => Promise.reject(new Error('This script can call no tool.'))
const NO_TOOLS: ScriptHost = { call: refuse, search: refuse }

let running = 0

/** Runs `code`, the body of an async function, in a sandbox. Whatever goes wrong is a result with `isError`. */
export function runScript(code: string, host: ScriptHost, options: ScriptOptions = {}): Promise<ToolResult> {
  return run(code, host, undefined, options)
}

/** Like `runScript`, for code that sees its inputs and nothing else. */
export function evaluate(code: string, inputs: Inputs, options: ScriptOptions = {}): Promise<ToolResult> {
  return run(code, NO_TOOLS, inputs, options)
}

async function run(
  code: string,
  host: ScriptHost,
  inputs: Inputs | undefined,
  options: ScriptOptions,
): Promise<ToolResult> {
  const { signal, ...chosen } = options
  const limits = { ...defaultLimits, ...chosen }
  if (running >= limits.scripts) return report({ failure: { message: limitMessage('scripts', limits) } }, '', [])

  running++
  try {
    const calls = new ScriptCalls(host)
    const state = SharedState.allocate(limits.outputBytes)
    const outcome = await supervise({ code, inputs, limits, calls, state, signal })
    // One failure in `Promise.all` leaves the other calls in flight. A short wait turns "may have run" into a fact.
    if (outcome.failure) await settle(calls, signal)
    calls.cancel()
    return report(outcome, state.output, inputs ? undefined : calls.records)
  } finally {
    running--
  }
}

async function settle(calls: ScriptCalls, signal: AbortSignal | undefined): Promise<void> {
  const done = new AbortController()
  const patience = sleep(SETTLE_MS, undefined, { signal: AbortSignal.any([done.signal, ...(signal ? [signal] : [])]) })
  await Promise.race([calls.settled(), patience.catch(() => {})])
  done.abort()
}
