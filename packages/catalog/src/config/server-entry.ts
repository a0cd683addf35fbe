import * as z from 'zod'
import { limitMeantBy } from './tool-limits.js'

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

const knownKeysSchema = z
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

// Apart from the other keys, since parsing puts those first, and a stored consent hashes the entry in that order.
const allowedNames = names.refine((list) => !list.some((name) => name.startsWith('!')))
const allowListSchema = z.object({ tools: allowedNames.optional().describe('Offer only these tools. * is a wildcard') })

/** Every key that Sluice reads. */
export const documentedEntrySchema = knownKeysSchema.extend(allowListSchema.shape)

/** One entry of `mcpServers`, in the dialects of the common clients. Keys of theirs that are not here are ignored. */
export const serverEntrySchema = knownKeysSchema
  .refine((entry) => isDisabled(entry) || (entry.command ?? urlOf(entry) ?? entry.type) !== undefined, {
    error: 'a server needs "command" or "url"',
  })
  .refine((entry) => !('deny' in entry), { path: ['deny'], error: 'this key belongs under "sluice"' })
  .refine((entry) => !('ask' in entry), { path: ['ask'], error: 'this key belongs under "sluice"' })
  .refine((entry) => !('sluice' in entry), { path: ['sluice'], error: 'this key belongs beside "mcpServers"' })
  .refine((entry) => entry.readOnly !== true, {
    path: ['readOnly'],
    error: 'unknown key. Start Sluice with --read-only',
  })
  .refine((entry) => allowListSchema.safeParse(entry, { jitless: true }).success, {
    path: ['tools'],
    error: 'expected a list of tool names. Those to leave out go under "excludeTools"',
  })
  .superRefine((entry, context) => {
    for (const key of Object.keys(entry).filter((key) => !Object.hasOwn(documentedEntrySchema.shape, key))) {
      const meant = limitMeantBy(key)
      if (meant) context.addIssue({ code: 'custom', path: [key], message: `unknown key. Did you mean "${meant}"?` })
    }
  })

export type ServerEntry = z.infer<typeof serverEntrySchema>

export const withoutIgnoredKeys = (entry: ServerEntry): object =>
  Object.fromEntries(Object.entries(entry).filter(([key]) => Object.hasOwn(documentedEntrySchema.shape, key)))

export const isDisabled = (entry: { disabled?: unknown; enabled?: unknown }): boolean =>
  entry.disabled === true || entry.enabled === false

export const urlOf = (entry: { url?: string; httpUrl?: string; serverUrl?: string }): string | undefined =>
  entry.httpUrl ?? entry.url ?? entry.serverUrl
