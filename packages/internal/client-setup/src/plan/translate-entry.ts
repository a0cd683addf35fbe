import { isAbsolute } from 'node:path'
import { readConfig, type ServerEntry } from '@sluice-mcp/catalog'
import { isObject } from '@sluice-mcp/wire'
import type { Client, Entry } from '../client.js'
import { translateVariables } from './variables.js'

export interface Obstacle {
  reason: string
  /** Sluice cannot tell, and the user may know better. */
  doubt?: boolean
}

export interface TranslatedEntry {
  /** For the gateway's config. */
  entry: Entry
  forwarded: Record<string, string>
  obstacles: Obstacle[]
}

const EXPANDED = ['command', 'args', 'env', 'envFile', 'cwd', 'url', 'httpUrl', 'serverUrl', 'headers']
const COPIED = /^(?:type|(?:include|exclude|disabled)Tools|description|name|disabled|enabled|\/\/|[_$]?comment)$/
/** Approvals, which must not spread to the gateway's other servers, and the client's own bookkeeping. */
const DROPPED = ['trust', 'autoApprove', 'alwaysAllow', 'timeout', 'gallery', 'version']
const LOGIN = ['oauth', 'auth', 'headersHelper', 'authProviderType']
const CREDENTIAL = /auth|key|token|secret|cookie/i
const GEMINI_TIMEOUT_MS = 600_000

function validEntry(value: unknown): ServerEntry | undefined {
  try {
    return readConfig({ mcpServers: { value } }).servers.value
  } catch {
    return undefined
  }
}

/** The entry that makes the gateway run a server as this client did, and whatever stands in the way. */
export function translateEntry(
  value: unknown,
  { dialect, title }: Pick<Client, 'dialect' | 'title'>,
  { project, showsLogins }: { project?: string; showsLogins: boolean },
): TranslatedEntry {
  const source = validEntry(value)
  if (!source)
    return { entry: {}, forwarded: {}, obstacles: [{ reason: 'its entry is not one that the gateway can run' }] }
  const forwarded: Record<string, string> = {}
  const obstacles = obstaclesOf(source, title, showsLogins)
  const context = { dialect, project, own: Object.keys(source.env ?? {}) }

  function translate(content: unknown, key: string): unknown {
    if (Array.isArray(content)) return content.map((item) => translate(item, key))
    if (isObject(content))
      return Object.fromEntries(Object.entries(content).map(([name, item]) => [name, translate(item, key)]))
    if (typeof content !== 'string') return content
    const { text, foreign, ...found } = translateVariables(content, key === 'env', context)
    Object.assign(forwarded, found.forwarded)
    for (const name of foreign) obstacles.push({ reason: `the gateway would not read ${name} as ${title} does` })
    // The gateway would start these at its config's folder. It runs where the server did.
    const relative = (key === 'cwd' || key === 'envFile') && !isAbsolute(text) && !/^[$~]/.test(text)
    return relative ? `\${workspaceFolder}/${text}` : text
  }

  const ignored = dialect === 'claude' || dialect === 'plain' ? ['cwd', 'envFile'] : []
  const entry: Entry = {}
  for (const [key, content] of Object.entries(value as Entry)) {
    if (EXPANDED.includes(key) && !ignored.includes(key)) entry[key] = translate(content, key)
    else if (COPIED.test(key)) entry[key] = content
  }
  if (source.includeTools) entry.includeTools = source.includeTools.map((tool) => tool.replace(/\(.*/s, ''))
  const timeout = Number(source.timeout)
  if (dialect === 'gemini' && timeout > GEMINI_TIMEOUT_MS)
    obstacles.push({ reason: "its timeout is longer than the gateway's would be" })
  else if (Number.isInteger(timeout) && timeout >= 1000 && timeout < 2 ** 31) entry.callTimeoutMs = timeout
  // The client told every server its roots, and some, such as the filesystem server, take their folders from them.
  return { entry: { ...entry, roots: true }, forwarded, obstacles }
}

function obstaclesOf(entry: ServerEntry, client: string, showsLogins: boolean): Obstacle[] {
  const { command, args = [], type = 'stdio', headers = {} } = entry
  const url = entry.httpUrl ?? entry.url ?? entry.serverUrl
  const keys = Object.keys(entry)
  const unknown = keys.filter((key) => !COPIED.test(key) && ![...EXPANDED, ...DROPPED].includes(key))
  const hasCredential = [...Object.keys(headers), url?.split('?')[1] ?? ''].some((name) => CREDENTIAL.test(name))
  const found: [holds: unknown, reason: string, doubt?: boolean][] = [
    [/sluice-gateway|@sluice-mcp\/gateway/.test([command, ...args].join(' ')), 'it is a Sluice gateway'],
    [entry.disabled === true || entry.enabled === false, 'it is disabled'],
    [LOGIN.some((key) => entry[key]), `${client} logs in to it`],
    [entry.sandboxEnabled, `${client} runs it in a sandbox`],
    [
      !/^(?:stdio|sse|(?:streamable.?)?http)$/i.test(type) || !(command ?? url),
      'the gateway does not speak its transport',
    ],
    [command && /\s/.test(command) && !isAbsolute(command) && args.length === 0, 'its command is a whole command line'],
    [url && !command && !showsLogins && !hasCredential, `${client} may hold a login for it`, true],
    [unknown.length > 0, `the gateway would ignore its ${unknown.map((key) => `"${key}"`).join(', ')}`, true],
  ]
  return found.filter(([holds]) => holds).map(([, reason, doubt]) => ({ reason, doubt }))
}
