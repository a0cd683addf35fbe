import { isObject, type JsonObject, type Tool } from '@sluice-mcp/wire'
import { REQUIRES_USER } from './definition.js'

/** Each hint, with the value under which a client or Sluice asks less. */
const RELAXING = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false }

const annotationsIn = ({ annotations }: JsonObject): JsonObject => (isObject(annotations) ? annotations : {})

function relaxedHints(definition: JsonObject, accepted: JsonObject): string[] {
  const [now, before] = [annotationsIn(definition), annotationsIn(accepted)]
  // The other hints claim less than this one.
  if (before.readOnlyHint === true) return []
  return Object.entries(RELAXING)
    .filter(([hint, value]) => now[hint] === value && before[hint] !== value)
    .map(([hint]) => hint)
}

const dropsUser = (definition: JsonObject, accepted: JsonObject): boolean =>
  accepted[REQUIRES_USER] === true && definition[REQUIRES_USER] !== true

/** Whether a definition claims to be safer than the accepted one. */
export function relaxesMarks(definition: string, accepted: string): boolean {
  const [now, before] = [JSON.parse(definition), JSON.parse(accepted)]
  return relaxedHints(now, before).length > 0 || dropsUser(now, before)
}

/** The tool without any claim to be safer than the accepted definition. A mark that got stricter stays. */
export function withAcceptedMarks(tool: Tool, accepted: string): Tool {
  const before: JsonObject = JSON.parse(accepted)
  const hints = relaxedHints(tool, before).map((hint) => [hint, annotationsIn(before)[hint]])
  const meta = isObject(tool._meta) ? tool._meta : {}
  return {
    ...tool,
    ...(hints.length > 0 && { annotations: { ...tool.annotations, ...Object.fromEntries(hints) } }),
    ...(dropsUser(meta, before) && { _meta: { ...meta, [REQUIRES_USER]: true } }),
  }
}
