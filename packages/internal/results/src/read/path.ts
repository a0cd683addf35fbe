import { messageOf } from '@sluice-mcp/wire'
import { jsonIn } from '../json/find.js'
import { selectPath } from '../json/path.js'
import { rewriteJson } from '../json/rewrite.js'

/** A part up to this length loses its indentation. */
const MAX_MINIFIED_LENGTH = 1_000_000

/** The part of a JSON result at a path. A string comes as its text. */
export function partAt(result: string, path: string): { text: string } | { problem: string } {
  const whole = jsonIn(result)
  if (!whole) return { problem: 'This result is not a JSON object or array. Use lines, grep or query.' }
  try {
    const selected = selectPath(whole, path)
    if ('problem' in selected) return selected
    const { json } = selected
    if (json[0] === '"') return { text: JSON.parse(json) || json }
    if (json.length > MAX_MINIFIED_LENGTH) return { text: json }
    JSON.parse(json)
    return { text: rewriteJson(json, { tables: false }) }
  } catch (error) {
    return { problem: `The path, or the JSON at it, is malformed: ${messageOf(error)}. Use lines or grep.` }
  }
}
