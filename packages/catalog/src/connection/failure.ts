import { stripVTControlCharacters } from 'node:util'
import { ProtocolError, SdkError, SdkErrorCode, type Transport } from '@modelcontextprotocol/client'
import { messageOf } from '@sluice-mcp/wire'
import { CatalogError } from '../error.js'
import type { ResolvedServer } from '../resolved-server.js'
import { ChildTransport } from '../stdio/child-transport.js'

const SHOWN_OUTPUT = 1000

/** Names the server and the cause, says whether the request may have run, and ends with the server's last words. */
export function failure(
  { name, masks }: ResolvedServer,
  transport: Transport,
  presumed: 'UNREACHABLE' | 'NO_ANSWER',
  thrown: unknown,
): CatalogError {
  // A remote transport knows more than its caller: whether the server accepted the request. The SDK may have wrapped it.
  const verdict = [thrown, (thrown as Error | undefined)?.cause].find((error) => error instanceof CatalogError)
  const code = verdict?.ran === false ? 'UNREACHABLE' : presumed
  const cause = verdict ?? thrown
  const child = transport instanceof ChildTransport ? transport : undefined
  const detail = cause instanceof Error && cause.cause && !child && !verdict ? ` (${messageOf(cause.cause)})` : ''
  const reason = masks
    .message(child?.ending ?? messageOf(cause) + detail)
    .replace(/\s+/g, ' ')
    .slice(0, SHOWN_OUTPUT)
    .replace(/\.$/, '')
  const lead =
    code === 'UNREACHABLE'
      ? `Server ${name} is not available: ${reason}.`
      : `No answer from ${name}: ${reason}. The call may or may not have run.`
  // Masked before it is cut, so that no half of a secret is left.
  const output = masks
    .message(stripVTControlCharacters(child?.output ?? ''))
    .trim()
    .slice(-SHOWN_OUTPUT)
  const telling = output !== '' && (code === 'UNREACHABLE' || child?.ending !== undefined)
  const error = new CatalogError(code, lead, {
    reason,
    stderr: telling ? output : undefined,
    sessionExpired: verdict?.sessionExpired,
  })
  // Loggers print a cause, and this one is not masked.
  return Object.defineProperty(error, 'cause', { get: () => cause })
}

/** Whether a handshake failed in a way that the other protocol generation might not. */
export function refusedGeneration(error: unknown): boolean {
  const { cause } = error as Error
  return (
    cause instanceof ProtocolError || (cause instanceof SdkError && cause.code === SdkErrorCode.EraNegotiationFailed)
  )
}
