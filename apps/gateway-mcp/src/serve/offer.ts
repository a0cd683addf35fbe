import type { JsonObject } from '@sluice-mcp/wire'
import type { Caller } from '../caller.js'
import { instructionsFor } from '../tools/instructions.js'
import { SERVER_CAPABILITIES } from './identity.js'

/** What a client is told when it connects. */
export const offerTo = (caller: Caller): JsonObject => ({
  capabilities: SERVER_CAPABILITIES,
  instructions: instructionsFor(caller.view),
})
