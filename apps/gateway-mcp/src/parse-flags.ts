import { type ParseArgsConfig, parseArgs } from 'node:util'
import { messageOf } from '@sluice-mcp/wire'
import { GatewayError } from './error.js'

export function parseFlags<Options extends ParseArgsConfig['options']>(
  args: string[],
  options: Options,
): ReturnType<typeof parseArgs<{ options: Options }>>['values'] {
  try {
    return parseArgs({ args, options }).values
  } catch (cause) {
    throw new GatewayError('BAD_USAGE', `${messageOf(cause).replace(/\.$/, '')}. See sluice-gateway --help.`, { cause })
  }
}
