import { stripVTControlCharacters } from 'node:util'
import type { Transport } from '@modelcontextprotocol/client'
import { CatalogError, messageOf } from '../error.js'
import { ChildTransport } from '../stdio/child-transport.js'
import type { Target } from './target.js'

const SHOWN_OUTPUT = 1000

/** Names the server and the cause, says whether the request may have run, and ends with the server's last words. */
export function failure(
  { name, masks }: Target,
  transport: Transport,
  code: 'UNREACHABLE' | 'NO_ANSWER',
  cause: unknown,
): CatalogError {
  const child = transport instanceof ChildTransport ? transport : undefined
  const detail = cause instanceof Error && cause.cause && !child ? ` (${messageOf(cause.cause)})` : ''
  const reason = masks
    .message(child?.ending ?? messageOf(cause) + detail)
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
  const error = new CatalogError(code, telling ? `${lead} Its stderr ends:\n${output}` : lead)
  // Loggers print a cause, and this one is not masked.
  return Object.defineProperty(error, 'cause', { get: () => cause })
}
