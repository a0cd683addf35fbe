import type { Upstream } from '@sluice-mcp/catalog'
import { didYouMean } from '@sluice-mcp/scoping'
import type { Prompt } from '@sluice-mcp/wire'
import { GatewayError } from '../error.js'
import { directNames } from './direct-names.js'
import type { ScopedCatalog } from './scoped-catalog.js'

export interface ScopedPrompt {
  upstream: Upstream
  definition: Prompt
  /** The name under which it is listed. */
  name: string
}

export function scopedPrompts(view: ScopedCatalog): ScopedPrompt[] {
  const prompts = view.servers.flatMap((upstream) =>
    (upstream.listing?.prompts ?? []).map((definition) => ({ upstream, definition })),
  )
  const names = directNames(
    prompts.map(({ upstream, definition }) => ({
      server: upstream.name,
      name: definition.name,
      prefix: view.prefixes(upstream.name),
    })),
  )
  return prompts.map((prompt, at) => ({ ...prompt, name: names[at] as string }))
}

/** By listed name or by `server/prompt`. */
export function findPrompt(view: ScopedCatalog, name: string): ScopedPrompt {
  const prompts = scopedPrompts(view)
  const idOf = ({ upstream, definition }: ScopedPrompt): string => `${upstream.name}/${definition.name}`
  const found = prompts.find((prompt) => prompt.name === name || idOf(prompt) === name)
  if (found) return found
  const known = prompts.map((prompt) => (name.includes('/') ? idOf(prompt) : prompt.name))
  throw new GatewayError('UNKNOWN_NAME', `Unknown prompt ${name}. ${didYouMean(name, known)}`.trim())
}
