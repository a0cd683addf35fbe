import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import * as z from 'zod'
import type { Environment } from './environment.js'
import { GeminiError } from './error.js'
import { COMMAND_VARIABLE, type ServerCommand } from './server-command.js'

const strings = z.record(z.string(), z.string())
const serverSchema = z.object({
  type: z.enum(['stdio', 'http', 'streamable-http', 'sse']).optional(),
  command: z.string().min(1).optional(),
  args: z.array(z.string()).optional(),
  env: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  cwd: z.string().optional(),
  url: z.string().optional(),
  httpUrl: z.string().optional(),
  headers: strings.optional(),
  timeout: z.number().positive().optional(),
  includeTools: z.array(z.string()).optional(),
  excludeTools: z.array(z.string()).optional(),
  disabled: z.boolean().optional(),
})

/** An entry of `mcpServers`, as Claude Code or Gemini CLI spell it. */
export type McpServer = z.input<typeof serverSchema>

interface ServerContext {
  env: Environment
  cwd: string
  /** Set or removed for every stdio server, before its own. */
  variables: Environment
  log: string
}

export interface PreparedServers {
  /** For Gemini's settings file. Every value that could be secret, or differ between runs, is a `$VARIABLE`. */
  settings: Record<string, object>
  variables: Record<string, string>
}

// Gemini rewrites or shortens any other name in its tools' names, and then no policy rule matches them.
const NAME = /^(?!mcp(_|$))[\w.-]{1,25}$/
const PLACEHOLDER = /\$\{(\w+)(?::-([^}]*))?\}/g

export function prepareServers(servers: Record<string, McpServer>, context: ServerContext): PreparedServers {
  const variables: Record<string, string> = {}
  function asVariable(value: string): string {
    // Gemini keeps variables with "SECRET" in their name from the servers that it starts.
    const name = `GEMINI_BRIDGE_SECRET_${Object.keys(variables).length}`
    variables[name] = value
    return `$${name}`
  }
  const entries = Object.entries(servers)
  // Gemini itself ignores `disabled`.
  const enabled = entries.filter(([, server]) => server?.disabled !== true)
  if (entries.length > 0 && enabled.length === 0)
    throw new GeminiError('BAD_INPUT', 'mcpServers holds no enabled server.')
  const settings = enabled.map(([name, server]) => [name, prepareServer(name, server, context, asVariable)])
  return { settings: Object.fromEntries(settings), variables }
}

function prepareServer(
  name: string,
  entry: McpServer,
  context: ServerContext,
  asVariable: (value: string) => string,
): object {
  function refuse(problem: string): never {
    throw new GeminiError('BAD_INPUT', `MCP server "${name}": ${problem}`)
  }
  const expand = (text: string): string =>
    text.replace(PLACEHOLDER, (_, variable: string, fallback?: string) => {
      const value = context.env[variable]
      return value || (fallback ?? value ?? refuse(`the variable ${variable} is not set.`))
    })
  const mapValues = (values: object, change: (text: string) => string): Record<string, string> =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, change(expand(String(value)))]))

  if (!NAME.test(name))
    refuse('rename it to at most 25 letters, digits, "_", "-" or ".", and neither "mcp" nor "mcp_...".')
  const parsed = serverSchema.safeParse(entry)
  if (!parsed.success) refuse(z.prettifyError(parsed.error))
  const { type, command, args = [], env = {}, cwd = '.', url, httpUrl, headers = {} } = parsed.data
  const { timeout, includeTools, excludeTools } = parsed.data
  const shared = { timeout, includeTools, excludeTools }

  if (command === undefined) {
    return {
      ...shared,
      type: httpUrl !== undefined || type === 'streamable-http' ? 'http' : type,
      url: asVariable(expand(httpUrl ?? url ?? refuse('it needs a command or a url.'))),
      // Gemini expands headers a second time, and that pass honours a backslash.
      headers: mapValues(headers, (value) => asVariable(value.replaceAll('$', '\\$'))),
    }
  }
  const serverCommand: ServerCommand = {
    name,
    command: expand(command),
    args: args.map(expand),
    cwd: resolve(context.cwd, expand(cwd)),
    env: Object.entries({ ...context.variables, ...mapValues(env, String) }),
    log: context.log,
  }
  return {
    ...shared,
    command: asVariable(process.execPath),
    args: [asVariable(fileURLToPath(new URL('./gemini-server-launcher.js', import.meta.url)))],
    env: { [COMMAND_VARIABLE]: asVariable(Buffer.from(JSON.stringify(serverCommand)).toString('base64url')) },
  }
}
