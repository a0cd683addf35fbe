import * as z from 'zod'

// People write ports and switches without quotes.
const text = z.union([z.string(), z.number(), z.boolean()], { error: 'expected a string' })
const names = z.array(z.string())
const milliseconds = z
  .int()
  .positive()
  .max(2 ** 31 - 1)

const oauthSchema = z
  .looseObject({
    clientId: z.string().describe('A client that was registered beforehand'),
    clientSecret: z.string(),
    clientMetadataUrl: z.string().describe('A client ID metadata document that you host'),
    scopes: z.union([z.string(), names]),
    callbackPort: z.int().min(1).max(65_535),
    redirectUri: z.string(),
    issuer: z.string(),
    authServerMetadataUrl: z.string(),
    authorizationUrl: z.string(),
    tokenUrl: z.string(),
  })
  .partial()

/** One entry of `mcpServers`, in the dialects of the common clients. Keys of theirs that are not here are ignored. */
export const serverEntrySchema = z
  .looseObject({
    type: z.string().describe('stdio, http or sse. By default it follows from command or url'),
    command: z.string().min(1),
    args: z.array(text),
    env: z.record(z.string(), text.nullable()),
    envFile: z.string(),
    cwd: z.string().describe("The server's working folder. A relative one starts at this file's folder"),
    url: z.string(),
    httpUrl: z.string(),
    serverUrl: z.string(),
    headers: z.record(z.string(), text),
    // OpenCode writes `false` here.
    oauth: z.union([oauthSchema, z.boolean()]).describe('Settings for sluice login'),
    disabled: z.boolean(),
    enabled: z.boolean(),
    includeTools: names,
    excludeTools: names,
    disabledTools: names,
    prefix: z.boolean().describe('false lists tools and prompts under their own names, not as server__name'),
    roots: z.boolean().describe("true passes the client's roots on"),
    protocol: z.enum(['2025', '2026']).describe('The protocol generation to try first'),
    startTimeoutMs: milliseconds,
    callTimeoutMs: milliseconds,
    idleTimeoutMs: milliseconds.describe('Stop the server after this long without a call'),
    maxMessageBytes: z
      .int()
      .positive()
      .max(500 * 2 ** 20),
  })
  .partial()
  .refine((entry) => isDisabled(entry) || (entry.command ?? urlOf(entry) ?? entry.type) !== undefined, {
    error: 'a server needs "command" or "url"',
  })
  .refine((entry) => !('deny' in entry), { path: ['deny'], error: 'this key belongs under "sluice"' })

export type ServerEntry = z.infer<typeof serverEntrySchema>

export const isDisabled = (entry: { disabled?: boolean; enabled?: boolean }): boolean =>
  entry.disabled === true || entry.enabled === false

export const urlOf = (entry: { url?: string; httpUrl?: string; serverUrl?: string }): string | undefined =>
  entry.httpUrl ?? entry.url ?? entry.serverUrl

/** Another client's own limits on a server's tools hold here too. */
export const offersTool = (entry: ServerEntry, name: string): boolean =>
  (entry.includeTools?.includes(name) ?? true) &&
  !entry.excludeTools?.includes(name) &&
  !entry.disabledTools?.includes(name)
