import { didYouMean } from '@sluice-mcp/spelling'
import type { Prompt } from '@sluice-mcp/wire'
import { CatalogError } from '../error.js'
import { directNames } from './direct-names.js'
import type { VisibleTools } from './visible-tools.js'

export interface ListedPrompt {
  server: string
  definition: Prompt
  /** The name under which it is listed. */
  name: string
}

export function listPrompts(view: VisibleTools): ListedPrompt[] {
  const prompts = view.servers.flatMap(({ name: server, listing }) =>
    (listing?.prompts ?? []).map((definition) => ({ server, definition })),
  )
  const names = directNames(
    prompts.map(({ server, definition }) => ({ server, name: definition.name, prefix: view.prefixes(server) })),
  )
  return prompts.map((prompt, at) => ({ ...prompt, name: names[at] as string }))
}

export function findPrompt(view: VisibleTools, name: string): ListedPrompt {
  const prompts = listPrompts(view)
  const idOf = ({ server, definition }: ListedPrompt): string => `${server}/${definition.name}`
  const found = prompts.find((prompt) => prompt.name === name || idOf(prompt) === name)
  if (found) return found
  const known = prompts.map((prompt) => (name.includes('/') ? idOf(prompt) : prompt.name))
  throw new CatalogError('UNKNOWN_NAME', `Unknown prompt ${name}. ${didYouMean(name, known)}`.trim())
}
