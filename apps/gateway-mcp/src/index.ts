export { nearNames, readScopeRequest, ScopeError, type ScopeRequest, scopeFlags } from '@sluice-mcp/scoping'
export type { CallOptions, CallRecord } from './call/call-tool.js'
export type { Caller, CallerOptions } from './caller.js'
export { stripsMarkdown } from './command-line.js'
export { GatewayError, type GatewayErrorCode } from './error.js'
export { Gateway, type GatewayOptions, openGateway } from './gateway.js'
export { type HttpOptions, type HttpServing, serveHttp } from './http/serve-http.js'
export { save as saveResult } from './results/ids.js'
export {
  createFileStore,
  LOCAL_OWNER,
  type ResultStore,
  readResult,
  readWholeResult,
  type ShapeSettings,
  shapeResult,
  trimText,
} from './results/index.js'
export { findPrompt, scopedPrompts } from './scoped/prompts.js'
export { locateResource } from './scoped/resources.js'
export { isReadOnly, ScopedCatalog } from './scoped/scoped-catalog.js'
export { configJsonSchema } from './settings.js'
export { instructionsFor } from './tools/instructions.js'
export { hitLine } from './tools/tool-lines.js'
export { toolList } from './tools/tool-list.js'
export { findUserConfig, userConfigPaths } from './user-config.js'
