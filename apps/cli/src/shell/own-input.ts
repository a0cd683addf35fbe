import { createReadStream } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { createInterface } from 'node:readline'
import { addAbortSignal } from 'node:stream'
import { CliError } from '../error.js'

const MAX_INPUT_BYTES = 256 * 2 ** 20

export async function read(path: string, signal: AbortSignal): Promise<Uint8Array> {
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of addAbortSignal(signal, path === '-' ? process.stdin : createReadStream(path))) {
      size += chunk.length
      if (size > MAX_INPUT_BYTES) throw new Error('it is over the limit of 256 MiB')
      chunks.push(chunk)
    }
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException
    const reason = code === 'ENOENT' ? 'there is no such file' : message
    throw new CliError('BAD_USAGE', `Cannot read ${path === '-' ? 'stdin' : path}: ${reason}.`, { cause })
  }
  return Buffer.concat(chunks)
}

export async function save(path: string, data: string | Uint8Array): Promise<void> {
  if (path === '-') throw new CliError('BAD_USAGE', '--out takes a file. Leave it out to print, or use --json.')
  try {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, data)
  } catch (cause) {
    throw new CliError('BAD_USAGE', `Cannot write ${path}: ${(cause as Error).message}.`, { cause })
  }
}

/** The end of input and Ctrl-C give the empty answer. */
export function ask(question: string, interruption: AbortController): Promise<string> {
  const lines = createInterface({ input: process.stdin, output: process.stderr, signal: interruption.signal })
  return new Promise((resolve) => {
    lines.on('SIGINT', () => interruption.abort())
    const unanswered = (): boolean => process.stderr.write('\n', () => resolve(''))
    lines.on('close', unanswered)
    lines.question(question, (answer) => {
      resolve(answer)
      lines.off('close', unanswered).close()
    })
  })
}
