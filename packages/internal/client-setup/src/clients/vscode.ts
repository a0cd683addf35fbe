import { join } from 'node:path'
import { readSettings } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { type Client, onceEach, readServerList } from '../client.js'
import { appData, projectFolders } from '../machine.js'
import { agentRules } from '../rules/agents.js'
import { everyServer, type Rule, whole } from '../rules/rule.js'
import { storagesOf, switchRule } from './editor-state.js'

const settingsSchema = z.object({
  'chat.tools.eligibleForAutoApproval': z.record(z.string(), z.unknown()).default({}),
  'chat.mcp.access': z.string().default('all'),
  'chat.mcp.allowedServers': z.unknown().optional(),
  'chat.mcp.deniedServers': z.unknown().optional(),
})
const SWITCHED_OFF = /\["mcp\.config\.\w+\.([^"]+)",false\]/g

export const vscode: Client = {
  id: 'vscode',
  title: 'VS Code',
  dialect: 'editor',
  caveat: "the tools that you unticked in its tool picker, or your organization's policies",
  read(machine) {
    const user = join(appData(machine), 'Code', 'User')
    const storages = storagesOf(user)
    const projects = projectFolders(
      machine,
      storages.flatMap(({ project }) => project ?? []),
    )
    const layers = (name: string): Pick<Rule, 'file' | 'project'>[] =>
      onceEach([
        { file: join(user, name) },
        ...projects.map((project) => ({ file: join(project, '.vscode', name), project })),
      ])
    const agentsOf = (project: string): string[] =>
      ['agents', 'chatmodes', 'prompts'].map((kind) => join(project, '.github', kind))
    return {
      sites: layers('mcp.json').map(({ file, project }) => readServerList(file, 'servers', project)),
      showsLogins: false,
      rules: () => [
        ...layers('settings.json').flatMap(settingRules),
        ...storages.map((storage) => switchRule(storage, 'mcp.enablement', SWITCHED_OFF)),
        ...agentRules([join(user, 'prompts')], undefined),
        ...projects.flatMap((project) => agentRules(agentsOf(project), project)),
      ],
    }
  },
}

function settingRules(place: Pick<Rule, 'file' | 'project'>): Rule[] {
  const settings = readSettings(place.file, settingsSchema)
  const asked = Object.entries(settings['chat.tools.eligibleForAutoApproval'])
    .filter(([, eligible]) => eligible === false)
    .map(([tool]) => `${tool}/`)
  const tools = whole((server) => asked.some((tool) => tool.startsWith(`${server}/`)))
  const rules: Rule[] = [{ ...place, effect: 'keep', says: 'chat.tools.eligibleForAutoApproval asks about it', tools }]
  const listed = settings['chat.mcp.allowedServers'] ?? settings['chat.mcp.deniedServers']
  if (listed || settings['chat.mcp.access'] !== 'all') {
    rules.push({
      ...place,
      effect: 'keep',
      says: 'a policy on servers could not see behind the gateway',
      tools: everyServer,
    })
  }
  return rules
}
