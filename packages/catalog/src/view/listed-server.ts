import type { CatalogTool, Listing, Tool } from '@sluice-mcp/wire'
import type { CatalogError } from '../error.js'

/** What is known of a server without asking it. */
export interface ListedServer {
  readonly name: string
  readonly tools: CatalogTool[]
  readonly listing: Listing | undefined
  /** Whether a whole listing is known, however old. */
  readonly stored: boolean
  readonly running: boolean
  readonly error?: CatalogError | undefined
}

/** One server of the file that `sluice list-tools` saves. */
export interface SavedServer {
  server: string
  tools: Tool[]
  instructions?: string | null | undefined
}

export const savedListing = ({ server, tools, instructions }: SavedServer): ListedServer => ({
  name: server,
  tools: tools.map((definition) => ({ id: `${server}/${definition.name}`, server, definition })),
  listing: {
    generation: '2025',
    info: {},
    instructions: instructions ?? undefined,
    capabilities: {},
    tools,
    prompts: [],
    resources: [],
    resourceTemplates: [],
    skipped: [],
  },
  stored: true,
  running: false,
})
