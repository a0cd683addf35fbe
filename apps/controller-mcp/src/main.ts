import { parseArgs } from 'node:util'
import manifest from '../package.json' with { type: 'json' }
import { ControllerError } from './error.js'
import { flags, HELP } from './flags.js'

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: flags, allowPositionals: true })
  const [command, ...operands] = positionals
  if (values.help) return console.log(HELP)
  if (values.version) return console.log(manifest.version)
  if (command === 'register') return (await import('./register/register.js')).register(operands, values)
  if (command === 'unregister') return (await import('./register/register.js')).unregister(operands, values)
  if (command !== undefined) throw new ControllerError('BAD_SETTING', `Unknown command "${command}". See --help.`)
  const { serve } = await import('./serve.js')
  await serve(values, manifest.version)
}
