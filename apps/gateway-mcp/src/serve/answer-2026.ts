import type { CallContext, JsonObject } from '@sluice-mcp/wire'
import { GatewayError } from '../error.js'
import type { Envelope } from './envelope.js'
import type { ServedClient } from './served-client.js'
import type { RequestHandler } from './service.js'
import { asInputRequired, refusedUrl } from './url-required.js'

/** A 2026-07-28 request brings its own capabilities, and may be one of several rounds. */
export function answer2026(
  { caller, shared, parked }: ServedClient,
  handler: RequestHandler,
  params: JsonObject,
  context: CallContext,
  { capabilities, round }: Pick<Envelope, 'capabilities' | 'round'>,
): Promise<JsonObject> {
  // Over HTTP the caller was made for this very request, and whoever serves it may have fixed its capabilities.
  const current = shared ? caller : caller.offering(capabilities)
  const work = (within: CallContext): Promise<JsonObject> => handler.answer(params, current, within)
  if (!handler.mayAsk) return work(context)
  if (refusedUrl(round.inputResponses)) throw new GatewayError('REFUSED', 'Not run: the user did not open the URL.')
  const subject = [current.options.owner, params.name, params.uri, params.arguments]
  return parked.run(work, context, round, subject).catch(asInputRequired)
}
