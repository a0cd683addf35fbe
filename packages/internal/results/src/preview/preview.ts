import type { ContentBlock } from '@sluice-mcp/wire'
import { type Size, tokensIn } from '../budget.js'
import { readCall, readCommand } from '../ids.js'
import { layOut } from '../json/layout.js'
import { splitLines } from '../lines.js'
import { textBlock } from '../parts.js'
import { sketchJson } from './json.js'
import { printSketch } from './print.js'
import { sketchText } from './text.js'

/** With its closing line. A client's own notice of a result that it moved to a file costs about as much. */
const MAX_TOKENS = 520
/** Under a tenth, since tokens are estimated. */
const MAX_SHARE = 0.08
const SAMPLE_LENGTH = 60_000

/** Of a long text, only the start is measured. */
function roughTokens(text: string): number {
  const sample = text.slice(0, SAMPLE_LENGTH)
  return (tokensIn(sample) * text.length) / Math.max(1, sample.length)
}

export const previewSize = (text: string, page: Size): Size => ({
  ...page,
  tokens: Math.min(MAX_TOKENS, page.tokens, roughTokens(text) * MAX_SHARE),
})

/** The shape of a whole text, with line numbers, and a closing line that says how to read it. */
export function preview(
  id: string,
  text: string,
  room: Size,
  notes: string[],
  inShell = false,
): [ContentBlock, ContentBlock] {
  const layout = layOut(text)
  const lines = layout ? [] : splitLines(text)
  const sketch = layout ? sketchJson(layout) : sketchText(lines)
  const tokens = Number(roughTokens(text).toPrecision(2))
  const heading = `Preview of ${sketch.title} (${(layout?.lines ?? lines).length} lines, ~${tokens} tokens)`
  const closing = `[${[readingAdvice(id, inShell), ...notes].join('. ')}]`
  const body = printSketch(sketch, room.tokens - tokensIn(heading) - tokensIn(closing))
  return [textBlock([heading, ...body].join('\n')), textBlock(closing)]
}

const readingAdvice = (id: string, inShell: boolean): string =>
  inShell
    ? `${readCommand(id)} gives all, or add --lines, --grep, --query or --code. So does ${readCall(id)}`
    : `Sluice's ${readCall(id)} gives all, or add lines, grep, query or code. Without that tool, call again if safe to repeat`
