export { countTokens, estimateTokens } from '@sluice-mcp/tokens'
export {
  type CallContext,
  type Capabilities,
  type CatalogTool,
  type ContentBlock,
  type JsonObject,
  type Listing,
  type Prompt,
  parseJson,
  type Resource,
  stringifyJson,
  type Tool,
  type ToolResult,
} from '@sluice-mcp/wire'
export { Catalog, type CatalogOptions, openCatalog } from './catalog.js'
export { type Config, configSchema, readConfig } from './config/config.js'
export { createExpander, type Environment } from './config/expand.js'
export { configsAbove } from './config/launch.js'
export { isDisabled, type ServerEntry } from './config/server-entry.js'
export { CatalogError, type CatalogErrorCode } from './error.js'
export type { LoginOptions } from './login/log-in.js'
export { typeDeclarations } from './signature/declarations.js'
export { describeTool } from './signature/describe.js'
export { readSchema } from './signature/read-schema.js'
export { firstSentence, oneLine } from './signature/sentence.js'
export type { Shape } from './signature/shape.js'
export { signature, summaryLine } from './signature/summary.js'
export { type SearchOptions, type SearchResult, ToolIndex } from './tool-index.js'
export type { DiscoverOptions } from './upstream/discovery.js'
export type { Upstream } from './upstream/upstream.js'
