import { Script } from 'node:vm'
import { evaluate } from '@sluice-mcp/sandbox'
import { type ToolResult, tryParseJson } from '@sluice-mcp/wire'
import { jsonIn } from '../json/find.js'
import { outline } from '../json/outline.js'
import { splitLines } from '../lines.js'
import { numberedText } from '../numbered-text.js'
import { joinedText } from '../parts.js'
import type { ReadSettings } from '../settings.js'
import { wholeOrPaged } from './answer.js'

/** The engine's memory grows as it is used. This holds the lines of a result of 100 MB. */
const MEMORY_MB = 1024
const CPU_MS = 10_000
const FENCE = /^\s{0,20}```/
/** After a quote or a slash, it is what the code searches for. */
const PRINTS = /(?<!['"`/])\bconsole\.\w/

export interface Texts {
  /** What the lines are numbered from. */
  toNumber: string
  /** As the tool sent it. */
  original: string
}

/** Runs a function body on a result, in the sandbox and without tools. */
export async function runCode(
  code: string,
  { toNumber, original }: Texts,
  settings: ReadSettings,
): Promise<ToolResult> {
  // Copying a large result into the sandbox takes time, so the code gets only what it names.
  const names = (name: string): boolean => new RegExp(`\\b${name}\\b`).test(code)
  const json = names('json') ? validJsonIn(original) : undefined
  const inputs = {
    text: JSON.stringify(names('text') ? toNumber : ''),
    lines: JSON.stringify(
      names('lines') ? splitLines(numberedText(toNumber).text).map((line) => line.replace(/\r$/, '')) : [],
    ),
    json: json ?? 'null',
  }
  const result = await evaluate(withReturn(code), inputs, {
    memoryMb: MEMORY_MB,
    cpuMs: CPU_MS,
    signal: settings.signal,
  })
  const output = joinedText(result.content ?? [])
  if (!result.isError) return wholeOrPaged(output, settings)

  const hint = hintAbout(json ?? validJsonIn(original), names('json'))
  return { ...(await wholeOrPaged([output, ...hint].join('\n'), settings)), isError: true }
}

/** A script mostly fails because the data has another shape than it expects. */
function hintAbout(json: string | undefined, isUsed: boolean): string[] {
  if (json) return [`json is ${outline(json, 0)}`]
  return isUsed ? ['json is null: this result is not JSON. Use text or lines.'] : []
}

/** Models also write a bare expression, or end with one. `eval` gives its value. */
function withReturn(code: string): string {
  const endsInValue = isScript(code) && !FENCE.test(code) && !PRINTS.test(code)
  return endsInValue ? `return eval(${JSON.stringify(code)})` : code
}

/** Unlike a function's body, a script has no `return` or `await` of its own. This compiles it, and runs nothing. */
function isScript(code: string): boolean {
  try {
    new Script(code)
    return true
  } catch {
    return false
  }
}

function validJsonIn(text: string): string | undefined {
  const json = jsonIn(text) ?? text
  return tryParseJson(json) === undefined ? undefined : json
}
