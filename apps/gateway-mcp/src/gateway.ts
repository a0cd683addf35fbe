import { type Config, readConfig } from '@sluice-mcp/catalog'
import type { JsonObject } from '@sluice-mcp/wire'
import { Caller, type CallerOptions } from './caller.js'
import { refuseUnknownOptions } from './error.js'
import { GatewayCore, type GatewayOptions } from './gateway-core.js'

/** Opens a config file, or its content. No server is started. */
export function openGateway(config: string | JsonObject | Config, options: GatewayOptions = {}): Gateway {
  refuseUnknownOptions(options, [
    'scope',
    'env',
    'cwd',
    'stripMarkdown',
    'code',
    'store',
    'saved',
    'inPlace',
    'record',
    'guard',
    'onCall',
  ])
  if (options.record) refuseUnknownOptions(options.record, ['via', 'stateFolder', 'debug', 'tracer'])
  return new Gateway(readConfig(config), options)
}

/** Holds the servers, for any number of callers. */
export class Gateway extends GatewayCore {
  /** Throws for an unknown group or preset. */
  caller(options: CallerOptions = {}): Caller {
    return new Caller(this, options)
  }
}
