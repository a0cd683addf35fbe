import type { CallContext } from '@sluice-mcp/wire'
import type { Invocation } from '../command.js'

/** Ctrl-C cancels the request, and a terminal shows how far it is. */
export function callContext({ shell, out }: Pick<Invocation, 'shell' | 'out'>, label: string): CallContext {
  out.progress(`${label} …`)
  const onProgress: CallContext['onProgress'] = ({ progress, total, message = '' }) =>
    out.progress(`${label} ${progress}${total ? `/${total}` : ''} ${message}`)
  return { signal: shell.signal, client: shell, onProgress }
}
