import { firstSentence } from '@sluice-mcp/catalog'
import type { CatalogTool, JsonObject, Message } from '@sluice-mcp/wire'
import * as z from 'zod'
import { argumentLines, visible, wholeArguments } from './argument-lines.js'

const ONCE = 'Once'
const ALWAYS = 'Always for this tool'

export type Answer = 'once' | 'always' | 'declined' | 'cancelled'

export interface Question {
  message: string
  /** Every client shows all of its arguments. */
  isShort: boolean
  wholeArguments(): string
}

export function questionAbout({ id, definition }: CatalogTool, args: JsonObject): Question {
  const heading = visible(`Run ${id}? ${firstSentence(definition)}`.trimEnd())
  const { lines, isShort } = argumentLines(args)
  return {
    message: [heading, ...lines].join('\n'),
    isShort,
    wholeArguments: () => `${heading}\n\n${wholeArguments(args)}\n`,
  }
}

/** The form always has a field, since some clients hang on an empty one. */
export function requestFor(
  { message, isShort }: Question,
  { offersAlways, file }: { offersAlways: boolean; file: string | undefined },
): Message {
  const warning = file ? `All arguments: ${file}` : 'The arguments are long, and may not all be shown.'
  const allow = {
    type: 'string',
    title: 'Allow',
    ...(!isShort && { description: warning }),
    enum: offersAlways ? [ONCE, ALWAYS] : [ONCE],
    default: ONCE,
  }
  const requestedSchema = { type: 'object', properties: { allow }, required: ['allow'] }
  return { method: 'elicitation/create', params: { mode: 'form', message, requestedSchema } }
}

const acceptance = z.object({
  action: z.literal('accept'),
  content: z.object({ allow: z.enum([ONCE, ALWAYS]).optional() }).nullish(),
})

/** Whatever is not a clear yes runs nothing. */
export function answerIn(response: JsonObject): Answer {
  const accepted = acceptance.safeParse(response)
  if (accepted.success) return accepted.data.content?.allow === ALWAYS ? 'always' : 'once'
  return response.action === 'decline' ? 'declined' : 'cancelled'
}
