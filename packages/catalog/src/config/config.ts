import { dirname, resolve } from 'node:path'
import { isObject, type JsonObject } from '@sluice-mcp/wire'
import * as z from 'zod'
import { CatalogError } from '../error.js'
import { createExpander, type Environment } from './expand.js'
import { type JsoncFile, readJsoncFile } from './jsonc-file.js'
import { configsAbove } from './launch.js'
import { describeIssues, ONCE, readEntries, SECTIONS, type Section } from './read-entries.js'
import { documentedEntrySchema, isDisabled, type ServerEntry } from './server-entry.js'

export interface Config {
  /** The file's absolute path. Unset for a config that was given as an object. */
  path: string | undefined
  /** An entry that cannot be read is empty here, so that a scope can still name it. */
  servers: Record<string, ServerEntry>
  /** What is wrong with each entry that cannot be read. */
  unreadable: Map<string, string>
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

const serversSchema = z.record(z.string().min(1), documentedEntrySchema)

/** A config without a fault, as editors should check it. */
export const configSchema = z
  .looseObject({ mcpServers: serversSchema, servers: serversSchema.describe("VS Code's name for mcpServers") })
  .partial()

const sectionSchema = z.record(z.string(), z.unknown())

const sectionsSchema = z
  .looseObject({ mcpServers: sectionSchema, servers: sectionSchema })
  .partial()
  .refine(({ mcpServers, servers, sluice }) => mcpServers ?? servers ?? sluice, {
    error: 'expected an "mcpServers" object, or settings under "sluice"',
  })

const isConfig = (source: unknown): source is Config => isObject(source) && typeof source.parse === 'function'

/** Reads an `mcpServers` file, or takes its content as an object. A bad entry costs only itself. */
export function readConfig(source: string | JsonObject | Config): Config {
  if (isConfig(source)) return source
  const path = typeof source === 'string' ? resolve(source) : undefined
  const file: JsoncFile = path ? readJsoncFile(path) : { value: source, place: () => 'config', repeats: [] }

  function parse<Output>(schema: z.ZodType<Output>): Output {
    const parsed = schema.safeParse(file.value, ONCE)
    if (parsed.success) return parsed.data
    throw new CatalogError('BAD_CONFIG', describeIssues(file, [], parsed.error), { cause: parsed.error })
  }

  // The later of two `deny` lists would hide the earlier in silence.
  const repeat = file.repeats.find(({ path }) => path.length < 2 || !SECTIONS.includes(path[0] as Section))
  if (repeat) throw new CatalogError('BAD_CONFIG', repeat.message)
  const { servers, unreadable } = readEntries(file, parse(sectionsSchema))
  return {
    path,
    servers,
    unreadable,
    document: file.value as JsonObject,
    parse,
    isDisabled: (server) => isDisabled(servers[server] ?? {}),
    envFileOf(server, env, cwd) {
      const envFile = servers[server]?.envFile
      return envFile && resolve(path ? dirname(path) : cwd, createExpander(env, cwd).expand(envFile))
    },
    depthIn: (env) => configsAbove(env).filter((above) => above === path).length,
  }
}
