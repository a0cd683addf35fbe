// From 2026-07-28 on, each request says in its `_meta` what `initialize` once said for all of them.
import { type Capabilities, isObject, type JsonObject, LOG_LEVELS, type WireMessage } from '@sluice-mcp/catalog'

export type Era = 'legacy' | 'modern'

export const MODERN_REVISION = '2026-07-28'
const VERSION = 'io.modelcontextprotocol/protocolVersion'
const CLIENT = 'io.modelcontextprotocol/clientInfo'
const CAPABILITIES = 'io.modelcontextprotocol/clientCapabilities'
const LOG_LEVEL = 'io.modelcontextprotocol/logLevel'

export interface Envelope {
  capabilities: Capabilities
  logLevel: string | undefined
  /** The other members of `_meta`. */
  meta: JsonObject
}

const objectIn = (value: unknown): JsonObject => (isObject(value) ? value : {})

/** Gives nothing for an envelope that is missing, malformed or of another revision. */
export function openEnvelope(given: unknown): Envelope | undefined {
  if (!isObject(given) || given[VERSION] !== MODERN_REVISION) return undefined
  const { [VERSION]: _version, [CLIENT]: _client, [CAPABILITIES]: capabilities, [LOG_LEVEL]: level, ...meta } = given
  const logLevel = level as string | undefined
  if (!isObject(capabilities) || (logLevel !== undefined && !LOG_LEVELS.includes(logLevel))) return undefined
  return { capabilities, logLevel, meta }
}

/** The era that a first message opens. One whose envelope is refused opens none. */
export function eraOf({ method, params }: WireMessage): Era | undefined {
  if (openEnvelope(params?._meta)) return 'modern'
  return method === 'initialize' || !(VERSION in objectIn(params?._meta)) ? 'legacy' : undefined
}

/** Who a client is, from `initialize` or from any 2026-07-28 request. The SDK tells only after it has answered. */
export function clientIn({ params }: WireMessage): { name: unknown; capabilities: Capabilities } {
  const meta = objectIn(params?._meta)
  return {
    name: objectIn(meta[CLIENT] ?? params?.clientInfo).name,
    capabilities: objectIn(meta[CAPABILITIES] ?? params?.capabilities),
  }
}
