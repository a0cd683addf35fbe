import { defineCommand } from '../command.js'
import { catalogFlag, discover, refreshFlag } from '../listing/discover.js'
import { costsOf } from '../report/costs.js'
import { costTables, trimmingTable } from '../report/tables.js'
import { trimmingOf } from '../report/trimming.js'
import { prose } from '../shell/output.js'
import { readText } from '../shell/read-text.js'

const OWN_TOOL_SEARCH = 'A client with its own tool search, such as Claude Code or Codex, does not load everything.'

export const command = defineCommand({
  usage: '[FILE|-]',
  arity: [0, 1],
  details: `A row is what the gateway puts in the context in that scope: its tool list and its instructions.
With a Markdown or JSON file, it also shows what each trim rule would save on it.`,
  flags: { catalog: catalogFlag, refresh: refreshFlag },
  takes: 'scope',
  examples: ['sluice report', 'sluice report page.md --catalog tools.json'],
  async run({ args: [file], flags, shell, out, session }): Promise<void> {
    const trimming = file === undefined ? undefined : await trimmingOf(file, await readText(shell, file))
    const fileAlone =
      trimming && flags.catalog === undefined && session.configPath === undefined && !session.hasClientServers
    const gateway = fileAlone ? undefined : await session.gateway()
    if (gateway) await session.caller(gateway) // Checks the scope.
    if (gateway) await discover(gateway.caller(), out, { refresh: flags.refresh })
    const costs = gateway && (await costsOf(gateway, session.isScoped ? session.scope : undefined))
    if (flags.json) return out.json({ tokenizer: 'o200k_base', ...costs, trimming })
    const columns = shell.tty.stdout ? shell.columns : 0
    out.lines([
      'Tokens in the context (o200k)',
      ...(costs ? costTables(costs, columns) : []),
      ...(costs ? ['', prose(OWN_TOOL_SEARCH)] : []),
      ...(trimming ? trimmingTable(trimming, columns) : []),
    ])
  },
})
