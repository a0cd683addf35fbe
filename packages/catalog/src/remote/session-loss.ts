// Servers have no one way to say that they have forgotten a session.
import { RPC_CODES, type WireMessage } from '@sluice-mcp/wire'

/** What SDKs answer with before a request reaches its handler. */
const TRANSPORT_CODES = [
  RPC_CODES.transportError,
  RPC_CODES.sessionNotFound,
  RPC_CODES.unsupportedVersion,
  RPC_CODES.invalidRequest,
]
const NO_SESSION = [
  /(?:invalid|unknown|missing|expired|no such|no valid|no active|not find|found for) session/i,
  /session[ _-]?id\b.{0,45}(?:not found|required|invalid|expired)/i,
  // After a noun, as in "checkout session", it is the tool's own kind of session.
  /(?:(?<!\w )|\b(?:the|your|mcp) )session (?:not found|(?:has )?(?:been )?(?:expired|terminated))/i,
]
const NO_HANDSHAKE = /not initiali[sz]ed|protocol version/i

export interface FailedResponse {
  status: number
  text: string
  /** The JSON-RPC answer to the request, if the text is one. */
  answer: WireMessage | undefined
  hasSession: boolean
}

/** Only `certain` proves that the request did not run. With `likely`, the next request needs a new session. */
export function sessionLoss({ status, text, answer, hasSession }: FailedResponse): 'certain' | 'likely' | undefined {
  // A handler's own answer may come with such a status too, and then the call has run.
  if (answer && !TRANSPORT_CODES.includes(answer.error?.code ?? 0)) return undefined
  const complaint = answer?.error?.message ?? text
  const saysSo = NO_SESSION.some((wording) => wording.test(complaint))
  if (status !== 400 && status !== 404) return saysSo ? 'likely' : undefined
  if (saysSo || NO_HANDSHAKE.test(complaint) || (status === 404 && hasSession && !answer)) return 'certain'
  return /session/i.test(complaint) ? 'likely' : undefined
}
