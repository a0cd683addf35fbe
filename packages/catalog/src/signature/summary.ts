import { type CatalogTool, oneLine, type Tool } from '@sluice-mcp/wire'
import { notedParameterList, parameterList } from './parameter-list.js'
import { firstSentence } from './sentence.js'

/** The parameters on one line, as in `(path: string, tail?: int 1..100 = 10)`. Past 4,000 characters parts become `…`. */
export function signature(tool: Tool): string {
  return parameterList(tool)
}

/**
 * A search hit that is whole enough to call: id, parameters with their units and formats, and first sentence.
 * `…` marks each place where the definition has more, and ends the line when some description is not shown.
 */
export function summaryLine({ id, definition }: CatalogTool): string {
  const sentence = firstSentence(definition)
  const parameters = notedParameterList(definition, `${id} ${sentence}`)
  const ending = parameters.saysMore ? `${sentence.replace(/[.。…]$/, '')}…` : sentence
  return `${oneLine(id)}${parameters.text} ${ending}`.trimEnd()
}
