import { parseArgs } from 'node:util'
import type { Environment } from '@sluice-mcp/catalog'
import { readScopeRequest, readSwitch, scopeFlags } from '@sluice-mcp/scoping'
import { findUserConfig, userConfigPaths } from '@sluice-mcp/user-files'
import { messageOf } from '@sluice-mcp/wire'
import { GatewayError } from './error.js'
import type { GatewayOptions } from './gateway-core.js'
import { type HttpCommand, httpFlags, readHttpFlags } from './http/flags.js'

export const HELP = `Usage: sluice-gateway [options]

An MCP server, on stdio or HTTP, in front of the servers of a config file.

  --config FILE       the mcpServers file (SLUICE_CONFIG); by default the user's own
  --groups A,B        list these groups or servers directly, and allow nothing else (GROUPS)
  --tools A,B         the same for single tools; * and ? are wildcards (TOOLS)
  --preset NAME       the same for a preset of the config (PRESET)
  --pro-mode          list every tool directly (PRO_MODE=true)
  --expose search     keep the scope, but show it through search_tools (SLUICE_EXPOSE)
  --read-only         keep only tools that are marked read-only (SLUICE_READ_ONLY=true)
  --code              offer run_code, which chains tools in a sandboxed script (SLUICE_CODE=true)
  --no-strip-markdown leave Markdown in results (STRIP_MARKDOWN=false)
  --help, --version

Over HTTP, at /mcp. Clients send the bearer token in SLUICE_TOKEN; without it, one is made and printed.

  --http PORT         serve on this port, and not on stdio; 0 takes a free one
  --host ADDRESS      listen here, and not on 127.0.0.1
  --allow-host A,B    names that clients reach it under, such as a load balancer's
  --no-token          ask for no token, so that whoever reaches the port can use every tool in scope
  --redis URL         keep stored results in Redis or Valkey, for replicas to share (SLUICE_REDIS_URL)
  --session-idle N    end a session that has been idle for N seconds (1800)

Example: sluice-gateway --config ~/mcp.json --groups memory,github`

const flags = {
  ...scopeFlags,
  config: { type: 'string' },
  code: { type: 'boolean' },
  'strip-markdown': { type: 'boolean' },
  'no-strip-markdown': { type: 'boolean' },
  ...httpFlags,
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

export type Command =
  | { show: 'help' | 'version' }
  | { show?: undefined; config: string; options: GatewayOptions; http: HttpCommand | undefined }

/** No config is picked up from the working folder: a client may start the gateway in a stranger's repository. */
export function readCommandLine(args: string[], env: Environment): Command {
  const values = parse(args)
  if (values.help || values.version) return { show: values.help ? 'help' : 'version' }
  const config = values.config ?? (env.SLUICE_CONFIG || findUserConfig())
  if (!config)
    throw new GatewayError(
      'BAD_USAGE',
      `No config. Give --config FILE, set SLUICE_CONFIG, or create ${userConfigPaths()[0]}.`,
    )
  const stripMarkdown = values['no-strip-markdown'] ? false : (values['strip-markdown'] ?? stripsMarkdown(env))
  const code = values.code ?? readSwitch('SLUICE_CODE', env.SLUICE_CODE)
  return {
    config,
    options: { scope: readScopeRequest(values, env), code, stripMarkdown },
    http: readHttpFlags(values, env),
  }
}

export const stripsMarkdown = (env: Environment): boolean =>
  readSwitch('STRIP_MARKDOWN', env.SLUICE_STRIP_MARKDOWN || env.STRIP_MARKDOWN) ?? true

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof flags }>>['values'] {
  try {
    return parseArgs({ args, options: flags }).values
  } catch (cause) {
    throw new GatewayError('BAD_USAGE', `${messageOf(cause).replace(/\.$/, '')}. See sluice-gateway --help.`, { cause })
  }
}
