import { join, resolve } from 'node:path'
import { clients, type InitOptions, stablePath, thisMachine } from '@sluice-mcp/client-setup'
import { sluiceFolders, userConfigPaths } from '@sluice-mcp/user-files'
import { withHome } from '@sluice-mcp/user-files/paths'
import { defineCommand } from '../command.js'
import { ALL } from '../init/choose-clients.js'
import { GatewayCopy } from '../init/gateway-copy.js'
import { runInit } from '../init/run-init.js'

export const command = defineCommand({
  usage: '',
  arity: [0, 0],
  details:
    'Shows what would change, and asks. Each local server is wrapped where it stands, under its own name, so the\n' +
    "client's approvals, hooks and subagents work as before.",
  flags: {
    client: { type: 'string', value: 'NAME', help: [...clients.map(({ id }) => id), ALL].join(', ') },
    yes: { type: 'boolean', short: 'y', help: 'do not ask' },
    'dry-run': { type: 'boolean', help: 'show the plan, and change nothing' },
    undo: { type: 'boolean', help: 'unwrap the servers of every client, keeping edits made since' },
    project: { type: 'boolean', help: "also edit this project's own file, such as .mcp.json" },
    anyway: { type: 'string', value: 'A,B', help: "preview these servers' results although a hook inspects them" },
  },
  examples: ['sluice init', 'sluice init --client cursor --yes', 'sluice init --undo'],
  async run({ flags, shell, out }): Promise<void> {
    const { state, cache } = sluiceFolders()
    const copy = new GatewayCopy()
    const named = shell.env.SLUICE_CONFIG
    const options: InitOptions = {
      machine: thisMachine(shell),
      stateFolder: state,
      store: join(cache, 'results'),
      userConfigs: userConfigPaths(),
      namedConfig: named ? resolve(shell.cwd, withHome(named)) : undefined,
      // Nothing is looked up on PATH, which a desktop app does not share.
      gateway: [stablePath(process.execPath, shell.env), copy.script],
      undo: flags.undo,
      project: flags.project,
      anyway: flags.anyway?.split(',').map((name) => name.trim()) ?? [],
    }
    const answers = { client: flags.client, yes: flags.yes, dryRun: flags['dry-run'], json: flags.json }
    await runInit(options, answers, copy, { shell, out })
  },
})
