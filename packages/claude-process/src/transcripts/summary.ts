import * as z from 'zod'
import { oneLine } from '../content.js'
import { parseLeniently } from '../json.js'
import { projectName, type TranscriptFile } from './files.js'
import { inTail, linesBackward, linesForward, type OpenFile } from './lines.js'
import { mayBeMessage, messageOf, parseRecord } from './record.js'

export interface TranscriptSummary {
  sessionId: string
  /** Where the session ran. */
  cwd: string | undefined
  title: string | undefined
  /** The start of the first prompt. */
  preview: string
  modified: string
  bytes: number
}

const PREVIEW_LENGTH = 120
const PREVIEW_LINES = 200
// The CLI repeats the title so that it is always this close to the end.
const TAIL_BYTES = 64 * 1024
const TITLE_MARK = Buffer.from('Title":')
const titleSchema = z.object({ customTitle: z.string().optional(), aiTitle: z.string().optional() })

/** Reads only the two ends of the file. */
export function summarize(found: TranscriptFile, file: OpenFile): TranscriptSummary {
  const { firstCwd, preview } = readOpening(file)
  const title = inTail(file, TAIL_BYTES, titleIn)
  // A fork starts with its source's records, which may come from another folder.
  const isHome = (cwd: string | undefined): boolean => cwd !== undefined && projectName(cwd) === found.project
  const cwd = isHome(firstCwd) ? firstCwd : ([lastCwd(file)].find(isHome) ?? firstCwd)
  const modified = new Date(found.modifiedMs).toISOString()
  return { sessionId: found.sessionId, cwd, title, preview, modified, bytes: found.bytes }
}

function readOpening(file: OpenFile): { firstCwd: string | undefined; preview: string } {
  let firstCwd: string | undefined
  let preview = ''
  let count = 0
  for (const line of linesForward(file, mayBeMessage)) {
    if (++count > PREVIEW_LINES) break
    const record = parseRecord(line)
    firstCwd ??= record?.cwd
    const message = record && messageOf(record)
    if (message?.role !== 'user') continue
    // An opening `/clear` or `!ls` says little, so it stands only if no prompt follows.
    const isCommand = /^[/!]/.test(message.text)
    if (!isCommand || !preview) preview = oneLine(message.text, PREVIEW_LENGTH)
    if (!isCommand) break
  }
  return { firstCwd, preview }
}

function lastCwd(file: OpenFile): string | undefined {
  for (const { bytes } of linesBackward(file)) {
    const cwd = parseRecord(bytes)?.cwd
    if (cwd) return cwd
  }
  return undefined
}

/** The last title that the user gave, else the last that the model made up. */
function titleIn(tail: Buffer): string | undefined {
  let made: string | undefined
  let rest = tail
  for (let at = rest.lastIndexOf(TITLE_MARK); at >= 0; at = rest.lastIndexOf(TITLE_MARK)) {
    const [start, end] = [rest.lastIndexOf('\n', at) + 1, rest.indexOf('\n', at)]
    const { customTitle, aiTitle } =
      parseLeniently(titleSchema, rest.toString('utf8', start, end < 0 ? undefined : end)) ?? {}
    if (customTitle) return customTitle
    made ??= aiTitle
    rest = rest.subarray(0, start)
  }
  return made
}
