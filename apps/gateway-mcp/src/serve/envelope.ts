// From 2026-07-28 on, each request says in its `_meta` what `initialize` once said for all of them.
import {
  type CallContext,
  type Capabilities,
  digitsOf,
  type Generation,
  isObject,
  type JsonObject,
  LOG_LEVELS,
  objectIn,
  type WireMessage,
} from '@sluice-mcp/wire'

export const REVISION_2026 = '2026-07-28'
const VERSION = 'io.modelcontextprotocol/protocolVersion'
const CLIENT = 'io.modelcontextprotocol/clientInfo'
const CAPABILITIES = 'io.modelcontextprotocol/clientCapabilities'
const LOG_LEVEL = 'io.modelcontextprotocol/logLevel'

export interface Envelope {
  capabilities: Capabilities
  logLevel: string | undefined
  /** The other members of `_meta`. */
  meta: JsonObject
  /** What a request that is sent again brings along. */
  round: NonNullable<CallContext['round']>
}

const isObjectIfSet = (value: unknown): boolean => value === undefined || isObject(value)
const isResponse = (value: unknown): boolean => isObject(value) && !('method' in value || 'result' in value)

export const isClientInfo = (info: unknown): boolean =>
  isObject(info) && typeof info.name === 'string' && typeof info.version === 'string'

const isOffer = (offer: unknown): offer is Capabilities =>
  isObject(offer) && isObjectIfSet(offer.sampling) && isObjectIfSet(offer.elicitation) && isObjectIfSet(offer.roots)

/** Gives nothing for an envelope that is missing, malformed or of another revision. The SDK refuses those, and says why. */
export function openEnvelope({ _meta, inputResponses, requestState }: JsonObject = {}): Envelope | undefined {
  if (!isObject(_meta) || _meta[VERSION] !== REVISION_2026) return undefined
  const { [VERSION]: _version, [CLIENT]: client, [CAPABILITIES]: capabilities, [LOG_LEVEL]: level, ...meta } = _meta
  const logLevel = level as string | undefined
  if (client !== undefined && !isClientInfo(client)) return undefined
  if (logLevel !== undefined && !LOG_LEVELS.includes(logLevel)) return undefined
  if (!isOffer(capabilities)) return undefined
  const answers = inputResponses === undefined ? undefined : Object.entries(objectIn(inputResponses))
  const round = {
    inputResponses: answers && Object.fromEntries(answers.filter(([, answer]) => isResponse(answer))),
    requestState: typeof requestState === 'string' ? requestState : undefined,
  }
  return { capabilities, logLevel, meta: Object.assign(meta, digitsOf(_meta)), round }
}

/** The generation that a first message opens. One whose envelope is refused opens none. */
export function generationOf({ method, params }: WireMessage): Generation | undefined {
  if (openEnvelope(params)) return '2026'
  return method === 'initialize' || !(VERSION in objectIn(params?._meta)) ? '2025' : undefined
}

/** A request that does nothing but open a generation. */
export const pingIn = (generation: Generation): WireMessage => ({
  jsonrpc: '2.0',
  method: 'ping',
  params: generation === '2026' ? { _meta: { [VERSION]: REVISION_2026, [CAPABILITIES]: {} } } : {},
})

export interface ClientHello {
  /** Its `clientInfo`. */
  info: JsonObject
  name: string | undefined
  capabilities: Capabilities
}

/** Who a client is, from `initialize` or from any 2026-07-28 request. The SDK tells only after it has answered. */
export function clientIn({ params }: WireMessage): ClientHello {
  const meta = objectIn(params?._meta)
  const info = objectIn(meta[CLIENT] ?? params?.clientInfo)
  return {
    info,
    name: typeof info.name === 'string' ? info.name : undefined,
    capabilities: objectIn(meta[CAPABILITIES] ?? params?.capabilities),
  }
}
