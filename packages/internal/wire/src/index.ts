export { messageOf, RPC_CODES, type RpcError } from './errors.js'
export { lineWriter, MAX_MESSAGE_BYTES, readLines } from './framing/lines.js'
export { type MessageHandlers, splitMessages } from './framing/message-splitter.js'
export {
  decodeMessage,
  encodeMessage,
  oversizedError,
  sourceOf,
  type WireMessage,
  withMembers,
} from './framing/messages.js'
export { readServerOutput } from './framing/server-output.js'
export { copyArguments } from './json/copy-arguments.js'
export { digitsOf, markNumbers, parseJson, reviveNumbers, stringifyJson } from './json/exact.js'
export { isObject, objectIn, objectsIn } from './json/is-object.js'
export { closingQuote, scanJson } from './json/scan.js'
export { tryParseJson } from './json/try-parse.js'
export {
  countMembers,
  type Member,
  membersOf,
  nameOf,
  type Span,
  skipSpace,
  startsLikeJson,
  valueEnd,
} from './json/walk.js'
export { forAppsOnly, isReadOnly, isVisibleTo, requiresUser, viewOf } from './mcp/annotations.js'
export { CALL_CONTEXT_KEYS, type CallContext, LOG_LEVELS, type Message } from './mcp/call-context.js'
export { type Capabilities, mayAsk, offeredCapabilities, showsApps, takesForms } from './mcp/capabilities.js'
export {
  capabilityFor,
  type Generation,
  type Introduction,
  LIST_NAMES,
  type Listing,
  type ListName,
  type Lists,
} from './mcp/listing.js'
export { BASE_TOOLS, CLIENT_NAME, RESULT_HOOK_TOOL } from './mcp/own-names.js'
export type * from './mcp/types.js'
export { oneLine } from './one-line.js'
