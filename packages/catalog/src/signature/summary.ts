import type { CatalogTool, Tool } from '@sluice-mcp/wire'
import { oneLine } from '@sluice-mcp/wire'
import { parameterList } from './parameter-list.js'
import { firstSentence } from './sentence.js'

/** The parameters on one line, as in `(path: string, tail?: int 1..100 = 10)`. Past 4,000 characters parts become `…`. */
export function signature(tool: Tool): string {
  return parameterList(tool, { required: 2600, optional: 2600 })
}

/** One search hit: id, parameters and first sentence. `…` marks each place where the whole definition has more. */
export function summaryLine({ id, definition }: CatalogTool): string {
  const parameters = parameterList(definition, { required: 500, optional: 380 })
  return `${oneLine(id)}${parameters} ${firstSentence(definition)}`.trimEnd()
}
