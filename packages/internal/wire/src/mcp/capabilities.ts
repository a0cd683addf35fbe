import type { JsonObject } from './types.js'

/** What a client can do for a server. */
export interface Capabilities {
  sampling?: JsonObject
  elicitation?: JsonObject
  roots?: JsonObject
}

const flags = (declared: JsonObject, names: string[]): JsonObject =>
  Object.fromEntries(names.filter((name) => declared[name]).map((name) => [name, {}]))

/**
 * The part of a client's capabilities that Sluice can carry to a server, in one spelling, so that like clients compare
 * equal. Roots are opt-in: they replace the folders that a server such as `filesystem` was given.
 */
export function offeredCapabilities({ sampling, elicitation, roots }: Capabilities, withRoots: boolean): Capabilities {
  return {
    ...(sampling && { sampling: flags(sampling, ['context', 'tools']) }),
    ...(elicitation && { elicitation: elicitation.url ? flags(elicitation, ['form', 'url']) : { form: {} } }),
    ...(roots && withRoots && { roots: { listChanged: true } }),
  }
}

/** Whether a server that was offered these may send this request. */
export const mayAsk = (offered: Capabilities, method: string): boolean =>
  ({
    'sampling/createMessage': offered.sampling,
    'elicitation/create': offered.elicitation,
    'roots/list': offered.roots,
  })[method] !== undefined
