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
}

const MAX_TASK_CHARS = 1_000_000
const FIRST_BYTE_MS = 3000

type Source = Pick<Invocation, 'args' | 'shell' | 'out'>

/** The task's words, and whatever is piped in beside them. With `-` for the words, stdin is all of it. */
export async function readTask(source: Source, usesStdin: boolean): Promise<Task> {
  const typed = source.args.join(' ')
  const fromStdin = typed === '-'
  if (fromStdin && !usesStdin) throw new CliError('BAD_USAGE', 'With --no-stdin, the task cannot be -.')
  const instruction = (fromStdin ? await readText(source.shell, '-') : typed).trim()
  if (instruction === '') throw new CliError('BAD_USAGE', 'The task is empty.')

  const data = usesStdin && !fromStdin ? await pipedData(source) : ''
  const length = instruction.length + data.length
  if (length > MAX_TASK_CHARS) {
    throw new CliError('BAD_USAGE', `The task has ${length} characters; ${MAX_TASK_CHARS} is the most.`)
  }
  const withData = `${instruction}\n\nThe data for it:\n<stdin>\n${data}\n</stdin>`
  return { instruction, text: data.trim() === '' ? instruction : withData }
}

/**
 * A pipe is read to its end, however slow the command before it. Node and Electron give a child a socket instead, which
 * they often leave open and never write to, so there the first byte is not awaited for long.
 */
async function pipedData({ shell, out }: Source): Promise<string> {
  if (shell.tty.stdin) return ''
  if (await stdinResponds(shell.signal)) return readText(shell, '-')
  if (fstatSync(0).isFIFO()) {
    out.warn('Waiting for the data on stdin. If none is coming, add --no-stdin.')
    return readText(shell, '-')
  }
  process.stdin.destroy()
  out.warn(`stdin gave nothing in ${FIRST_BYTE_MS / 1000} s, so the task goes without it. --no-stdin skips the wait.`)
  return ''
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
