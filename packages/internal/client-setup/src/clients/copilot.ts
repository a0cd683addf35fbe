import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { readJsonFile } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { type Client, listsAt } from '../client.js'
import { withBracedVariables } from '../entries/variables.js'
import { filesIn, type Machine, type Place, placesOf, systemFolder } from '../machine.js'
import { hookFileRules, hookRules, postCallMatchers } from '../rules/hooks.js'
import { type Rule, sandboxRule, serversNamed } from '../rules/rule.js'
import { serverPolicyRules, serverPolicySchema } from '../rules/server-policy.js'
import { names } from '../schemas.js'
import { claudeSettingsFiles } from './claude-settings.js'

const settingsSchema = z.object({
  trustedFolders: names,
  disabledMcpServers: names,
  allowedMcpServers: serverPolicySchema,
  deniedMcpServers: serverPolicySchema,
  sandbox: z.object({ enabled: z.boolean().optional(), sandboxMcpServers: z.boolean().default(true) }).prefault({}),
  hooks: z.unknown().optional(),
})

const ownPath = ({ cwd, env, home }: Machine, name = ''): string =>
  resolve(cwd, env.COPILOT_HOME || join(home, '.copilot'), name)

// It runs a tool that is marked read-only without asking, so `read_result` needs no rule.
export const copilot: Client = {
  id: 'copilot',
  title: 'Copilot CLI',
  clientName: 'copilot-cli',
  knownProjects: (machine) => readJsonFile(ownPath(machine, 'config.json'), settingsSchema).trustedFolders,

  lists(machine, projects) {
    const projectFiles = existsSync(ownPath(machine)) ? ['.mcp.json', '.github/mcp.json'] : []
    return listsAt(placesOf([ownPath(machine, 'mcp-config.json')], projects, projectFiles))
  },

  rules(machine, projects) {
    const system = systemFolder(machine, {
      linux: 'github-copilot',
      darwin: 'GitHubCopilot',
      win32: join('Program Files', 'GitHubCopilot'),
    })
    const settings = placesOf(
      [join(system, 'managed-settings.json'), ownPath(machine, 'config.json'), ownPath(machine, 'settings.json')],
      projects,
      ['.github/copilot/settings.json', '.github/copilot/settings.local.json'],
    )
    const hookFolders = placesOf([ownPath(machine, 'hooks'), join(system, 'policy.d')], projects, ['.github/hooks'])
    return [
      ...settings.flatMap(rulesOfFile),
      ...hookFileRules(filesIn(hookFolders, '.json')),
      ...hookFileRules(filesIn([{ file: ownPath(machine, 'installed-plugins') }], 'hooks.json', 4)),
      ...hookFileRules(claudeSettingsFiles(machine, projects).filter(({ project }) => project)),
    ]
  },

  resultsEntry: (command, args) => ({ type: 'local', command, args, tools: ['*'] }),
  translate: withBracedVariables,
}

function rulesOfFile(place: Place): Rule[] {
  const { sandbox, hooks, ...servers } = readJsonFile(place.file, settingsSchema)
  return [
    { ...place, effect: 'off', says: 'it is disabled', tools: serversNamed(servers.disabledMcpServers) },
    ...serverPolicyRules(place, servers.allowedMcpServers, servers.deniedMcpServers),
    ...(sandbox.enabled && sandbox.sandboxMcpServers ? [sandboxRule(place)] : []),
    ...hookRules(place, postCallMatchers(hooks)),
  ]
}
