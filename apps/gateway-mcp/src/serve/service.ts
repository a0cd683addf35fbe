import type { CallContext, JsonObject, Message } from '@sluice-mcp/wire'
import type * as z from 'zod'
import type { Caller } from '../caller.js'

export interface RequestHandler<Params = JsonObject> {
  params: z.ZodType<Params>
  /** A server may put questions to the client before it answers. */
  mayAsk?: boolean
  answer(params: Params, caller: Caller, context: CallContext): Promise<JsonObject>
}

/** What a client takes for "the server": all the servers of a config behind one entry, or one that is wrapped. */
export interface Service {
  serverInfo: JsonObject
  capabilities: JsonObject
  instructions: string | undefined
  /** Unset for a method that it does not know. */
  handlerFor(method: string): RequestHandler | undefined
  /** The client has finished its handshake. */
  onInitialized?(): void
  /** Hears the client's notifications that Sluice has no part in. */
  onNotification?(notification: Message): void
}
