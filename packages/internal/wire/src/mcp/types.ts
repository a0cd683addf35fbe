// The parts of MCP's objects that Sluice reads. Every other field passes through, hence the index signatures.

export type JsonObject = Record<string, unknown>

export interface Tool extends JsonObject {
  name: string
  title?: string
  description?: string
  inputSchema: JsonObject
  outputSchema?: JsonObject
  annotations?: { title?: string; readOnlyHint?: boolean; destructiveHint?: boolean } & JsonObject
}

export interface Prompt extends JsonObject {
  name: string
  description?: string
  arguments?: { name: string; description?: string; required?: boolean }[]
}

export interface Resource extends JsonObject {
  uri: string
  name: string
  description?: string
  mimeType?: string
}

export interface ResourceTemplate extends JsonObject {
  uriTemplate: string
  name: string
  description?: string
}

export interface ContentBlock extends JsonObject {
  type: string
  text?: string
}

export interface ToolResult extends JsonObject {
  content?: ContentBlock[]
  structuredContent?: unknown
  isError?: boolean
}

/** A tool and the server that offers it. */
export interface CatalogTool {
  /** `server/tool` */
  id: string
  server: string
  definition: Tool
}
