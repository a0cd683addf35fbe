import type { Caller } from '../caller.js'
import { instructionsFor } from '../tools/instructions.js'
import { SERVER_INFO } from './identity.js'
import { requests } from './requests.js'
import type { RequestHandler, Service } from './service.js'

/** All of them, always: a server that is still starting, or is added to the config later, may need any. */
const CAPABILITIES = {
  tools: { listChanged: true },
  prompts: { listChanged: true },
  resources: { listChanged: true, subscribe: true },
  completions: {},
  logging: {},
}

const handlers = new Map<string, RequestHandler>(Object.entries(requests))

/** All the servers that a caller can reach, as one. */
export const oneEntryService = (caller: Caller): Service => ({
  serverInfo: SERVER_INFO,
  capabilities: CAPABILITIES,
  get instructions() {
    return instructionsFor(caller.view)
  },
  handlerFor: (method) => handlers.get(method),
})
