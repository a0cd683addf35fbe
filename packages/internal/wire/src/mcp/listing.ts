import type { JsonObject, Prompt, Resource, ResourceTemplate, Tool } from './types.js'

export interface Lists {
  tools: Tool[]
  prompts: Prompt[]
  resources: Resource[]
  resourceTemplates: ResourceTemplate[]
}

export type ListName = keyof Lists

export const LIST_NAMES: ListName[] = ['tools', 'prompts', 'resources', 'resourceTemplates']

/** Templates come and change with the resources. */
export const capabilityFor = (list: ListName): 'tools' | 'prompts' | 'resources' =>
  list === 'resourceTemplates' ? 'resources' : list

/** `2025` stands for every revision with an `initialize` handshake, `2026` for 2026-07-28. */
export type Generation = '2025' | '2026'

/** What a server says about itself. */
export interface Introduction {
  generation: Generation
  info: { name?: string; version?: string } & JsonObject
  instructions?: string | undefined
  capabilities: { tools?: JsonObject; prompts?: JsonObject; resources?: JsonObject } & JsonObject
}

/** All that a server offers. */
export interface Listing extends Introduction, Lists {
  /** Tools that were left out as malformed. */
  skipped: string[]
  /** The lists that the server last answered with an error. What is here of them is older, or empty. */
  failedLists?: ListName[]
}
