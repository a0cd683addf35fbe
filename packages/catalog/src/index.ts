export { type CallContext, LOG_LEVELS, type Message } from './call-context.js'
export { Cancellation, type CancelSignal, toAbortSignal } from './cancellation.js'
export { type Capabilities, offeredCapabilities } from './capabilities.js'
export { Catalog, type CatalogOptions, openCatalog } from './catalog.js'
export { type Config, configSchema, readConfig } from './config/config.js'
export type { Environment } from './config/expand.js'
export { createExpander } from './config/expand.js'
export { configsAbove } from './config/launch.js'
export { isDisabled, type ServerEntry } from './config/server-entry.js'
export { CatalogError, type CatalogErrorCode, messageOf } from './error.js'
export { type Folders, sluiceFolders } from './folders.js'
export { InFlight } from './in-flight.js'
export { digitsOf, markNumbers, parseJson, reviveNumbers, stringifyJson } from './json/exact.js'
export { closingQuote, scanJson } from './json/scan.js'
export { positionAt, syntaxFault } from './json/syntax-fault.js'
export { capabilityFor, type Listing, type ListName } from './listing.js'
export type * from './mcp-types.js'
export { CLIENT_NAME } from './names.js'
export { writePrivateFile } from './private-file.js'
export type { LoginOptions } from './remote/oauth/log-in.js'
export { typeDeclarations } from './signature/declarations.js'
export { describeTool } from './signature/describe.js'
export { readSchema } from './signature/read-schema.js'
export { firstSentence, oneLine } from './signature/sentence.js'
export type { Shape } from './signature/shape.js'
export { signature, summaryLine } from './signature/summary.js'
export { lineWriter, MAX_MESSAGE_BYTES, readLines } from './stdio/lines.js'
export {
  decodeMessage,
  encodeMessage,
  isObject,
  oversizedError,
  sourceOf,
  type WireMessage,
  withMembers,
} from './stdio/messages.js'
export { countTokens } from './tokens/count.js'
export { estimateTokens, measureTokens } from './tokens/estimate.js'
export { type SearchOptions, type SearchResult, ToolIndex } from './tool-index.js'
export type { DiscoverOptions } from './upstream/discovery.js'
export type { Upstream } from './upstream/upstream.js'
