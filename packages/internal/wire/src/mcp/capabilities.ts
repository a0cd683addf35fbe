import { isObject } from '../json/is-object.js'
import type { JsonObject } from './types.js'

/** What a client can do for a server. */
export interface Capabilities {
  sampling?: JsonObject
  elicitation?: JsonObject
  roots?: JsonObject
  extensions?: JsonObject
}

const APPS = 'io.modelcontextprotocol/ui'
const APP_TYPE = 'text/html;profile=mcp-app'

/** Whether the client shows MCP Apps. */
export function showsApps({ extensions }: Capabilities): boolean {
  const apps = extensions?.[APPS]
  return isObject(apps) && (!Array.isArray(apps.mimeTypes) || apps.mimeTypes.includes(APP_TYPE))
}

/** Whether the client can put a form to its user. An `elicitation` that names no mode means forms. */
export const takesForms = ({ elicitation }: Capabilities): boolean =>
  Boolean(elicitation && (elicitation.form || !elicitation.url))

const flags = (declared: JsonObject, names: string[]): JsonObject =>
  Object.fromEntries(names.filter((name) => declared[name]).map((name) => [name, {}]))

/**
 * The part of a client's capabilities that Sluice can carry to a server, in one spelling, so that like clients compare
 * equal. Roots are opt-in: they replace the folders that a server such as `filesystem` was given.
 */
export function offeredCapabilities(declared: Capabilities, withRoots: boolean): Capabilities {
  const { sampling, elicitation, roots } = declared
  return {
    ...(sampling && { sampling: flags(sampling, ['context', 'tools']) }),
    ...(elicitation && { elicitation: elicitation.url ? flags(elicitation, ['form', 'url']) : { form: {} } }),
    ...(roots && withRoots && { roots: { listChanged: true } }),
    ...(showsApps(declared) && { extensions: { [APPS]: { mimeTypes: [APP_TYPE] } } }),
  }
}

/** Whether a server that was offered these may send this request. */
export const mayAsk = (offered: Capabilities, method: string): boolean =>
  ({
    'sampling/createMessage': offered.sampling,
    'elicitation/create': offered.elicitation,
    'roots/list': offered.roots,
  })[method] !== undefined
