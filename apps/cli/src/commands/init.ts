import { join } from 'node:path'
import { clients, thisMachine } from '@sluice-mcp/client-setup'
import { sluiceFolders, userConfigPaths } from '@sluice-mcp/user-files'
import { defineCommand } from '../command.js'
import { gatewayProgram } from '../init/gateway-program.js'
import { runInit } from '../init/run-init.js'

export const command = defineCommand({
  usage: '',
  arity: [0, 0],
  details:
    'Shows what would change, and asks. Each local server is wrapped where it stands, under its own name, so the\n' +
    "client's approvals, hooks and subagents work as before.",
  flags: {
    client: { type: 'string', value: 'NAME', help: clients.map(({ id }) => id).join(', ') },
    yes: { type: 'boolean', short: 'y', help: 'do not ask' },
    'dry-run': { type: 'boolean', help: 'show the plan, and change nothing' },
    undo: { type: 'boolean', help: 'unwrap the servers, keeping edits made since' },
    project: { type: 'boolean', help: "also edit this project's own file, such as .mcp.json" },
    anyway: { type: 'string', value: 'A,B', help: "preview these servers' results although a hook inspects them" },
  },
  examples: ['sluice init', 'sluice init --client cursor --yes', 'sluice init --undo'],
  async run({ flags, shell, out }): Promise<void> {
    const { state, cache } = sluiceFolders()
    const options = {
      machine: thisMachine(shell),
      stateFolder: state,
      store: join(cache, 'results'),
      userConfigs: userConfigPaths(),
      gateway: gatewayProgram(shell.env),
      undo: flags.undo,
      project: flags.project,
      anyway: flags.anyway?.split(',').map((name) => name.trim()) ?? [],
    }
    const answers = { client: flags.client, yes: flags.yes, dryRun: flags['dry-run'], json: flags.json }
    await runInit(options, answers, shell, out)
  },
})
