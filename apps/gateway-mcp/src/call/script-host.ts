import { firstSentence, signature } from '@sluice-mcp/catalog'
import type { ScriptHost } from '@sluice-mcp/sandbox'
import type { CallContext } from '@sluice-mcp/wire'
import type { Caller } from '../caller.js'

/** A script's calls take the one path, and get their results whole. */
export function scriptHost(caller: Caller, context: CallContext): ScriptHost {
  // The rounds and the progress of the script's own request are not those of any one call in it.
  const { round, onProgress, ...shared } = context
  return {
    call: (tool, args, signal) => caller.call(tool, args, { ...shared, signal }, { trim: false }),
    async search(query) {
      const { hits } = await caller.search(query)
      return hits.map(({ id, definition }) => ({
        id,
        signature: signature(definition),
        description: firstSentence(definition),
      }))
    },
  }
}
