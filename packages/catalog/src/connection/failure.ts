import type { Transport } from '@modelcontextprotocol/client'
import { messageOf } from '@sluice-mcp/wire'
import { CatalogError } from '../error.js'
import type { ResolvedServer } from '../resolved-server.js'
import { ChildTransport } from '../stdio/child-transport.js'

const MAX_REASON = 1000

/** Names the server and the cause, says whether the request may have run, and ends with the end of its stderr. */
export function failure(
  { name, masks }: ResolvedServer,
  transport: Transport,
  presumed: 'UNREACHABLE' | 'NO_ANSWER',
  thrown: unknown,
): CatalogError {
  // A remote transport knows more than its caller: whether the server accepted the request. The SDK may have wrapped it.
  const fromTransport = [thrown, (thrown as Error | undefined)?.cause].find((error) => error instanceof CatalogError)
  const code = fromTransport?.ran === false ? 'UNREACHABLE' : presumed
  const cause = fromTransport ?? thrown
  const child = transport instanceof ChildTransport ? transport : undefined
  const detail = cause instanceof Error && cause.cause && !child && !fromTransport ? ` (${messageOf(cause.cause)})` : ''
  const reason = masks
    .message(child?.ending ?? messageOf(cause) + detail)
    .replace(/\s+/g, ' ')
    .slice(0, MAX_REASON)
    .replace(/\.$/, '')
  const lead =
    code === 'UNREACHABLE'
      ? `Server ${name} is not available: ${reason}.`
      : `No answer from ${name}: ${reason}. The call may or may not have run.`
  const output = child?.lastOutput ?? ''
  const showsOutput = output !== '' && (code === 'UNREACHABLE' || child?.ending !== undefined)
  const error = new CatalogError(code, lead, {
    reason,
    stderr: showsOutput ? output : undefined,
    sessionExpired: fromTransport?.sessionExpired,
  })
  // The cause is not masked. Behind a getter, loggers do not print it.
  return Object.defineProperty(error, 'cause', { get: () => cause })
}
