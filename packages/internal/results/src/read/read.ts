import type { ToolResult } from '@sluice-mcp/wire'
import { isWithinBudget, maxPageLength } from '../budget.js'
import { isResultId, originalOf, save } from '../ids.js'
import { jsonIn } from '../json/find.js'
import { outlineNote } from '../json/outline.js'
import { selectPath } from '../json/path.js'
import { rewriteJson } from '../json/rewrite.js'
import { characterStart, firstPage, pageAt, roomForText } from '../page.js'
import { textBlock } from '../parts.js'
import type { ReadRequest, ReadSettings } from '../settings.js'
import { grep } from './grep.js'

/** A part up to this length loses its indentation. */
const MAX_MINIFIED_LENGTH = 1_000_000

const refuse = (reason: string): ToolResult => ({ content: [textBlock(reason)], isError: true })
const expired = (id: string): ToolResult =>
  refuse(`Result ${id} has expired, or was not stored for this client. Call the tool again if it is safe to repeat.`)

export async function read(request: ReadRequest, settings: ReadSettings): Promise<ToolResult> {
  const { id, offset = 0, grep: pattern, path } = request
  const { store, owner, maxResultTokens: budget } = settings
  if (!isResultId(id)) return refuse('That is not a result id. Copy "id" from the last line of the result.')
  if (!Number.isSafeInteger(offset) || offset < 0) return refuse(`offset must be a whole number from 0, not ${offset}.`)
  if (path) return readPath({ ...request, path }, settings)

  // From one unit earlier, in case the offset is in the middle of a character.
  const from = Math.max(0, offset - 1)
  const slice = await store.slice(owner, id, from, offset + (pattern ? 0 : maxPageLength(roomForText(budget)) + 1))
  if (!slice) return expired(id)
  if (offset > slice.total) return refuse(`offset ${offset} is past the end: the result has ${slice.total} characters.`)
  if (pattern) return (await grep({ id, offset, pattern }, settings)) ?? expired(id)
  const skipped = characterStart(slice.text, offset - from)
  return { content: pageAt(id, from + skipped, { ...slice, text: slice.text.slice(skipped) }, budget) }
}

/** Paths are those of the JSON as the tool sent it, also when the pages show it trimmed. */
async function readPath(request: ReadRequest & { path: string }, settings: ReadSettings): Promise<ToolResult> {
  const { id, path, offset, grep } = request
  const { store, owner, maxResultTokens: budget } = settings
  const whole = await store.slice(owner, originalOf(id), 0, Number.POSITIVE_INFINITY)
  if (!whole) return expired(id)
  const json = jsonIn(whole.text)
  if (!json) return refuse(`Result ${id} is not a JSON object or array. Use grep or offset.`)
  let part: string
  try {
    const selected = selectPath(json, path)
    if ('problem' in selected) return refuse(selected.problem)
    part = selected.json
    if (part.length <= MAX_MINIFIED_LENGTH) {
      JSON.parse(part)
      part = rewriteJson(part, { tables: false })
    }
  } catch (error) {
    return refuse(`The path, or the JSON at it, is malformed: ${(error as Error).message}. Use grep or offset.`)
  }
  if (!offset && !grep && isWithinBudget(part, budget)) return { content: [textBlock(part)] }
  // A large part becomes a result of its own, so that its pages do not search the whole again.
  const partId = await save(part, settings)
  if (offset || grep) return read({ id: partId, offset, grep }, settings)
  return { content: firstPage(partId, part, budget, outlineNote(part, budget)) }
}
