import { reasonOf } from '@sluice-mcp/user-files'
import { type CatalogTool, isObject, parseJson, type Tool } from '@sluice-mcp/wire'
import * as z from 'zod'
import { CliError } from '../error.js'

export interface ServerTools {
  server: string
  tools: Tool[]
}

// A definition is checked where it lies: a copy would lose its numbers' digits.
const tool = z.custom<Tool>(
  (value) => isObject(value) && typeof value.name === 'string' && isObject(value.inputSchema),
  'expected a tool with name and inputSchema',
)
const catalogSchema = z.array(
  z.object({ server: z.string().min(1), tools: z.array(tool), instructions: z.string().nullish() }),
)

export function parseCatalog(text: string, path: string): z.infer<typeof catalogSchema> {
  try {
    return catalogSchema.parse(parseJson(text))
  } catch (cause) {
    throw new CliError(
      'BAD_USAGE',
      `${path} is not a catalog as list-tools saves it, [{server, tools}]: ${reasonOf(cause)}`,
      {
        cause,
      },
    )
  }
}

const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b))

/** By code unit, so that the order depends on neither the config, the servers nor the locale. */
export function byServer(tools: CatalogTool[], servers: string[] = []): ServerTools[] {
  const groups = new Map(servers.map((server): [string, Tool[]] => [server, []]))
  for (const { server, definition } of tools) {
    const definitions = groups.get(server) ?? []
    definitions.push(definition)
    groups.set(server, definitions)
  }
  return [...groups]
    .map(([server, definitions]) => ({ server, tools: definitions.sort((a, b) => compare(a.name, b.name)) }))
    .sort((a, b) => compare(a.server, b.server))
}

export const catalogTools = ({ server, tools }: ServerTools): CatalogTool[] =>
  tools.map((definition) => ({ id: `${server}/${definition.name}`, server, definition }))
