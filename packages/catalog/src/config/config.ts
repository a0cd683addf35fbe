import { dirname, resolve } from 'node:path'
import { isObject, type JsonObject } from '@sluice-mcp/wire'
import * as z from 'zod'
import { toDotPath } from 'zod/v4/core'
import { CatalogError } from '../error.js'
import { createExpander, type Environment } from './expand.js'
import { readJsoncFile } from './jsonc-file.js'
import { configsAbove } from './launch.js'
import { isDisabled, type ServerEntry, serverEntrySchema } from './server-entry.js'

export interface Config {
  /** The file's absolute path. Unset for a config that was given as an object. */
  path: string | undefined
  servers: Record<string, ServerEntry>
  /** Everything in the file, unchecked. */
  document: JsonObject
  /** Checks the document against another schema. An error has the file, the place and the cause. */
  parse<Output>(schema: z.ZodType<Output>): Output
  isDisabled(server: string): boolean
  /** The path of the `envFile` that a server is started with. */
  envFileOf(server: string, env: Environment, cwd: string): string | undefined
  /** How many of the Sluice processes above the one with this environment use this same file. */
  depthIn(env: Environment): number
}

const serversSchema = z.record(z.string().min(1), serverEntrySchema)

export const configSchema = z
  .looseObject({ mcpServers: serversSchema, servers: serversSchema.describe("VS Code's name for mcpServers") })
  .partial()
  .refine(({ mcpServers, servers }) => mcpServers ?? servers, { error: 'expected an "mcpServers" object' })
  .superRefine(({ mcpServers = {}, servers = {} }, context) => {
    for (const name of Object.keys(servers).filter((name) => Object.hasOwn(mcpServers, name))) {
      context.addIssue({ code: 'custom', path: ['servers', name], message: 'this server is in "mcpServers" too' })
    }
  })

const isConfig = (source: unknown): source is Config => isObject(source) && typeof source.parse === 'function'

/** Reads an `mcpServers` file, or takes its content as an object. */
export function readConfig(source: string | JsonObject | Config): Config {
  if (isConfig(source)) return source
  const path = typeof source === 'string' ? resolve(source) : undefined
  const { value, place } = path ? readJsoncFile(path) : { value: source, place: (): string => 'config' }

  function parse<Output>(schema: z.ZodType<Output>): Output {
    // Compiling a parser for one use costs more than it saves.
    const parsed = schema.safeParse(value, { jitless: true })
    if (parsed.success) return parsed.data
    const lines = parsed.error.issues.slice(0, 10).map((issue) => {
      const at = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path
      const cause = issue.message.replace(/^Invalid input: /, '')
      return [place(at), toDotPath(issue.path), cause].filter(Boolean).join(': ')
    })
    throw new CatalogError('BAD_CONFIG', lines.join('\n'), { cause: parsed.error })
  }

  const lists = parse(configSchema)
  const servers = { ...lists.mcpServers, ...lists.servers }
  return {
    path,
    servers,
    document: value as JsonObject,
    parse,
    isDisabled: (server) => isDisabled(servers[server] ?? {}),
    envFileOf(server, env, cwd) {
      const file = servers[server]?.envFile
      return file && resolve(path ? dirname(path) : cwd, createExpander(env, cwd).expand(file))
    },
    depthIn: (env) => configsAbove(env).filter((above) => above === path).length,
  }
}
