import { refuseUnknownOptions } from '../error.js'
import type { Gateway } from '../gateway.js'
import type { HttpOptions, HttpServer } from './options.js'

/** Serves a gateway over Streamable HTTP, to clients of every revision. */
export async function serveHttp(gateway: Gateway, options: HttpOptions): Promise<HttpServer> {
  refuseUnknownOptions(options, ['port', 'host', 'allowedHosts', 'token', 'requireToken', 'caller', 'limits'])
  refuseUnknownOptions(options.limits ?? {}, ['maxBodyBytes', 'maxSessions', 'sessionIdleMs'])
  // Whatever is wrong with the caller's options is found now, and not by the first client.
  gateway.caller(options.caller)
  const { listen } = await import('./listen.js')
  return listen(gateway, options)
}
