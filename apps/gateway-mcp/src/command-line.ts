import type { Environment } from '@sluice-mcp/catalog'
import { readScopeRequest, readSwitch, scopeFlags } from '@sluice-mcp/scoping'
import { findUserConfig, userConfigPaths } from '@sluice-mcp/user-files'
import { GatewayError } from './error.js'
import type { GatewayOptions } from './gateway-core.js'
import { type HttpCommand, httpFlags, readHttpFlags } from './http/flags.js'
import { parseFlags } from './parse-flags.js'
import { type RecordFlags, recordFlags } from './record/from-command-line.js'

const flags = {
  ...scopeFlags,
  config: { type: 'string' },
  code: { type: 'boolean' },
  'strip-markdown': { type: 'boolean' },
  'no-strip-markdown': { type: 'boolean' },
  ...httpFlags,
  ...recordFlags,
} as const

export interface Command {
  config: string
  options: GatewayOptions
  http: HttpCommand | undefined
  recording: RecordFlags
}

/** No config is picked up from the working folder: a client may start the gateway in a stranger's repository. */
export function readCommandLine(args: string[], env: Environment): Command {
  const values = parseFlags(args, flags)
  const config = values.config ?? (env.SLUICE_CONFIG || findUserConfig())
  if (!config)
    throw new GatewayError(
      'BAD_USAGE',
      `No config. To serve several servers behind one entry, give --config FILE, set SLUICE_CONFIG, or put their
"mcpServers" in ${userConfigPaths()[0]}.
sluice init needs no config and makes none: your client starts the servers that it wrapped, and sluice list-tools shows them.
For one server: sluice-gateway wrap -- COMMAND ARGS...`,
    )
  const stripMarkdown = values['no-strip-markdown'] ? false : (values['strip-markdown'] ?? stripsMarkdown(env))
  const code = values.code ?? readSwitch('SLUICE_CODE', env.SLUICE_CODE)
  return {
    config,
    options: { scope: readScopeRequest(values, env), code, stripMarkdown },
    http: readHttpFlags(values, env),
    recording: values,
  }
}

export const stripsMarkdown = (env: Environment): boolean =>
  readSwitch('STRIP_MARKDOWN', env.SLUICE_STRIP_MARKDOWN || env.STRIP_MARKDOWN) ?? true
