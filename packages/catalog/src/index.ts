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
export { type Catalog, openCatalog } from './catalog.js'
export { type Config, configSchema, readConfig } from './config/config.js'
export type { Environment } from './config/expand.js'
export type { ServerEntry } from './config/server-entry.js'
export { CatalogError, type CatalogErrorCode, type HiddenTool } from './error.js'
export type { LoginOptions } from './login/log-in.js'
export type { CatalogOptions } from './server-pool.js'
export { typeDeclarations } from './signature/declarations.js'
export { describeTool } from './signature/describe.js'
export { readSchema } from './signature/read-schema.js'
export { firstSentence } from './signature/sentence.js'
export type { Shape } from './signature/shape.js'
export { signature, summaryLine } from './signature/summary.js'
export { type SearchOptions, type SearchResult, ToolIndex } from './tool-index.js'
export type { DiscoverOptions } from './upstream/discovery.js'
export type { Upstream } from './upstream/upstream.js'
export type { CatalogView } from './view/catalog-view.js'
export type { SavedServer } from './view/listed-server.js'
export type { MissingServer } from './view/visible-tools.js'
