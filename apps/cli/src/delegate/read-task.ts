import { once } from 'node:events'
import { fstatSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Invocation } from '../command.js'
import { CliError } from '../error.js'
import { readText } from '../shell/read-text.js'

export interface Task {
  /** What is to be done, which is also the query for tools. */
  instruction: string
  /** With the data that was piped in. */
  text: string
  /** Whether data has come on stdin since the task went without it. */
  missedData(): boolean
}

const MAX_TASK_CHARS = 1_000_000
const FIRST_BYTE_MS = 3000

export const LATE_DATA = 'The data on stdin came after the task had begun without it. Send it sooner, or from a file.'

type Source = Pick<Invocation, 'args' | 'shell' | 'out'>

/** The task's words, and whatever is piped in beside them. With `-` for the words, stdin is all of it. */
export async function readTask(source: Source, usesStdin: boolean): Promise<Task> {
  const typed = source.args.join(' ')
  const fromStdin = typed === '-'
  if (fromStdin && !usesStdin) throw new CliError('BAD_USAGE', 'With --no-stdin, the task cannot be -.')
  const instruction = (fromStdin ? await readText(source.shell, '-') : typed).trim()
  if (instruction === '') throw new CliError('BAD_USAGE', 'The task is empty.')

  const piped = usesStdin && !fromStdin ? await pipedData(source) : ''
  const missedData = (): boolean => piped === undefined && process.stdin.readableLength > 0
  const data = piped ?? ''
  const length = instruction.length + data.length
  if (length > MAX_TASK_CHARS) {
    throw new CliError('BAD_USAGE', `The task has ${length} characters; ${MAX_TASK_CHARS} is the most.`)
  }
  const withData = `${instruction}\n\nThe data for it:\n<stdin>\n${data}\n</stdin>`
  return { instruction, text: data.trim() === '' ? instruction : withData, missedData }
}

/**
 * A pipe is read to its end, however slow the command before it. Node and Electron give a child a socket instead, which
 * they often leave open and never write to, so there the first byte is not awaited for long, and the answer is undefined.
 */
async function pipedData({ shell, out }: Source): Promise<string | undefined> {
  if (shell.tty.stdin) return ''
  if (await stdinResponds(shell.signal)) return readText(shell, '-')
  if (fstatSync(0).isFIFO()) {
    out.warn('Waiting for the data on stdin. If none is coming, add --no-stdin.')
    return readText(shell, '-')
  }
  out.warn(`stdin gave nothing in ${FIRST_BYTE_MS / 1000} s, so the task goes without it. --no-stdin skips the wait.`)
  return undefined
}

/** Whether a byte or the end comes in time. Nothing is taken from the stream. */
function stdinResponds(cancelled: AbortSignal): Promise<boolean> {
  const { stdin } = process
  const over = new AbortController()
  const signal = AbortSignal.any([over.signal, cancelled])
  return Promise.race([
    once(stdin, 'readable', { signal }).then(() => true),
    once(stdin, 'end', { signal }).then(() => true),
    sleep(FIRST_BYTE_MS, false, { signal }),
  ]).finally(() => over.abort())
}
