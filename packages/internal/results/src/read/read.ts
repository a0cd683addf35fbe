import type { ToolResult } from '@sluice-mcp/wire'
import { budgetFor } from '../budget.js'
import { characterStart } from '../cut.js'
import { isResultId, originalOf, save } from '../ids.js'
import { countLines, splitLines } from '../lines.js'
import { numberedText, textToNumber } from '../numbered-text.js'
import { pageAt } from '../page.js'
import type { ReadRequest, ReadSettings } from '../settings.js'
import { markRead } from '../unread.js'
import { refuse, wholeOrPaged } from './answer.js'
import type { Texts } from './code.js'
import { grep } from './grep.js'
import { linesWithin, parseRanges, printRanges } from './lines.js'
import { partAt } from './path.js'

/** The smallest page holds this much, and one unit more shows whether the text goes on. */
const MIN_SLICE = 101

const expired = (id: string): ToolResult =>
  refuse(`Result ${id} has expired, or was not stored for this client. Call the tool again if it is safe to repeat.`)

export async function read(request: ReadRequest, settings: ReadSettings): Promise<ToolResult> {
  const { id, offset = 0, path } = request
  const problem = problemWith(request)
  if (problem) return refuse(problem)
  const stored = await settings.store.slice(settings.owner, id, 0, 0)
  if (!stored) return expired(id)
  await markRead(id, settings)

  const selects = Boolean(request.lines || request.grep || request.query || request.code)
  if (!path && !selects) return readPage(id, offset, settings)
  const texts = await textsOf(id, settings)
  if (!texts) return expired(id)
  if (!path) return select(texts, request, settings)

  // Paths are those of the JSON as the tool sent it, also when the pages show it trimmed.
  const part = partAt(texts.original, path)
  if ('problem' in part) return refuse(part.problem)
  if (!selects && !offset) return wholeOrPaged(part.text, settings)
  return read({ ...request, id: await save(part.text, settings, 'read_result'), path: undefined }, settings)
}

function problemWith({ id, offset, context, limit, lines, grep, query, code }: ReadRequest): string | undefined {
  if (!isResultId(id)) return 'That is not a result id. Copy "id" from the last line of the result.'
  for (const [name, value = 0] of Object.entries({ offset, context, limit })) {
    if (!Number.isSafeInteger(value) || value < 0) return `${name} must be a whole number from 0, not ${value}.`
  }
  if ([grep, query, code].filter(Boolean).length > 1) return 'Give only one of grep, query and code.'
  if (code && lines) return 'code gets all the lines. Leave lines out, and use lines.slice() in the code.'
  if (offset && !grep && (lines || query || code)) return 'offset goes with a page, grep or path. Leave it out.'
  return undefined
}

async function readPage(id: string, offset: number, settings: ReadSettings): Promise<ToolResult> {
  const { page } = budgetFor(settings)
  // From one unit earlier, in case the offset is in the middle of a character.
  const from = Math.max(0, offset - 1)
  const slice = await settings.store.slice(settings.owner, id, from, offset + page.characters + MIN_SLICE)
  if (!slice) return expired(id)
  if (offset > slice.total) return refuse(`offset ${offset} is past the end: the result has ${slice.total} characters.`)
  const skipped = characterStart(slice.text, offset - from)
  return { content: pageAt(id, from + skipped, { ...slice, text: slice.text.slice(skipped) }, page) }
}

async function textsOf(id: string, { store, owner }: ReadSettings): Promise<Texts | undefined> {
  const whole = async (key: string): Promise<string | undefined> =>
    (await store.slice(owner, key, 0, Number.POSITIVE_INFINITY))?.text
  const text = await whole(id)
  const original = id === originalOf(id) ? text : await whole(originalOf(id))
  return text === undefined || original === undefined ? undefined : { toNumber: textToNumber(text, original), original }
}

async function select(texts: Texts, request: ReadRequest, settings: ReadSettings): Promise<ToolResult> {
  const { lines: ranges, grep: pattern, query, code, limit } = request
  if (code) return (await import('./code.js')).runCode(code, texts, settings)
  const numbered = numberedText(texts.toNumber)
  const within = ranges ? parseRanges(ranges, countLines(numbered.text)) : undefined
  if (within && 'problem' in within) return refuse(within.problem)
  if (pattern) return grep(numbered, within, { ...request, grep: pattern }, settings)
  if (!query) return wholeOrPaged(printRanges(numbered.text, within ?? []), settings)
  const lines = linesWithin(splitLines(numbered.text), within)
  return (await import('./query.js')).query(lines, { query, limit }, settings)
}
