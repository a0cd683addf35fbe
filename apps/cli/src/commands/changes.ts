import { acceptChanges, listChanges, rememberedNames } from '@sluice-mcp/definitions'
import { hint } from '@sluice-mcp/spelling'
import { sluiceFolders } from '@sluice-mcp/user-files'
import { defineCommand } from '../command.js'
import { CliError, EXIT } from '../error.js'
import { changeLines } from '../monitoring/change-lines.js'
import { plural } from '../monitoring/words.js'

export const command = defineCommand({
  usage: '[SERVER | SERVER/TOOL ...]',
  arity: [0, Number.POSITIVE_INFINITY],
  details: `Compares what servers last listed with what they listed first, or what you accepted. Nothing is started:
sluice doctor makes each server list its tools now.`,
  flags: { accept: { type: 'boolean', help: 'accept what is shown; running gateways follow' } },
  examples: ['sluice changes', 'sluice changes --accept github'],
  async run({ args: names, flags, out }): Promise<number> {
    const { state } = sluiceFolders()
    requireKnown(names, rememberedNames(state))
    const isSelected = (server: string, tool: string | undefined): boolean =>
      names.length === 0 || names.includes(server) || (tool !== undefined && names.includes(`${server}/${tool}`))
    const { changes, problems } = (flags.accept ? acceptChanges : listChanges)(state, isSelected)

    for (const problem of problems) out.warn(problem)
    if (flags.json) out.json({ changes, accepted: flags.accept === true })
    else if (changes.length === 0) out.print(names.length > 0 ? `No changes in ${names.join(', ')}.` : 'No changes.')
    else {
      const amount = plural(changes.length, 'change')
      out.lines(changes.flatMap(changeLines))
      out.note(
        flags.accept
          ? `Accepted ${amount}.`
          : `${amount}. To accept: ${['sluice changes --accept', ...names].join(' ')}`,
      )
    }
    return problems.length > 0 ? EXIT.failed : EXIT.ok
  },
})

/** A misspelt name must not be answered with "No changes". */
function requireKnown(names: string[], known: string[]): void {
  const unknown = names.find((name) => !known.includes(name))
  if (unknown === undefined) return
  const isTool = unknown.includes('/')
  const alike = known.filter((name) => name.includes('/') === isTool)
  throw new CliError('BAD_USAGE', `Unknown ${isTool ? 'tool' : 'server'} ${unknown}. ${hint(unknown, alike)}`)
}
