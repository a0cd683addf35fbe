import { clients, thisMachine } from '@sluice-mcp/client-setup'
import { sluiceFolders, userConfigPaths } from '@sluice-mcp/user-files'
import { defineCommand } from '../command.js'
import { runInit } from '../init/run-init.js'
import { gatewayCommand } from '../own-command.js'

export const command = defineCommand({
  usage: '',
  arity: [0, 0],
  details:
    'Shows what would change, and asks. Deny rules move with their servers. A server that would lose a protection or a\n' +
    'login stays where it is, and the plan says why.',
  flags: {
    client: { type: 'string', value: 'NAME', help: clients.map(({ id }) => id).join(', ') },
    yes: { type: 'boolean', short: 'y', help: 'do not ask' },
    'dry-run': { type: 'boolean', help: 'show the plan, and change nothing' },
    undo: { type: 'boolean', help: 'bring the servers back, keeping edits made since' },
    project: { type: 'boolean', help: "also edit this project's own file, such as .mcp.json" },
    anyway: { type: 'string', value: 'A,B', help: 'move these servers where the plan has only a doubt' },
  },
  examples: ['sluice init', 'sluice init --client cursor --yes', 'sluice init --undo'],
  async run({ flags, shell, out }): Promise<void> {
    const options = {
      machine: thisMachine(shell),
      gatewayCommand,
      folders: sluiceFolders(),
      userConfigs: userConfigPaths(),
      undo: flags.undo,
      project: flags.project,
      anyway: flags.anyway?.split(',').map((name) => name.trim()) ?? [],
    }
    await runInit(
      options,
      { client: flags.client, yes: flags.yes, dryRun: flags['dry-run'], json: flags.json },
      shell,
      out,
    )
  },
})
