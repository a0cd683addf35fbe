import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { filesAt, readJsonFile } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { type Machine, type Place, placesOf, systemFolder } from '../machine.js'
import { hookRules, postCallMatchers } from '../rules/hooks.js'
import { everyServer, type Rule } from '../rules/rule.js'
import { serverPolicyRules, serverPolicySchema } from '../rules/server-policy.js'
import { CLAUDE_NAMES, toolsOfName } from '../rules/tool-names.js'
import { members, names } from '../schemas.js'
import { frontMatterHookRules, pluginHookRules, skillsFolderPluginRules } from './claude-hooks.js'
import { anyPluginHasServers } from './claude-plugins.js'

const settingsSchema = z.object({
  permissions: z.object({ deny: names, ask: names }).prefault({}),
  hooks: z.unknown().optional(),
  allowedMcpServers: serverPolicySchema,
  deniedMcpServers: serverPolicySchema,
  enabledPlugins: members,
})

export const claudeFolder = ({ cwd, env, home }: Machine): string =>
  resolve(cwd, env.CLAUDE_CONFIG_DIR || join(home, '.claude'))

/** Other clients run the hooks in these files too. */
export const claudeSettingsFiles = (machine: Machine, projects: string[]): Place[] =>
  placesOf([join(claudeFolder(machine), 'settings.json')], projects, [
    '.claude/settings.json',
    '.claude/settings.local.json',
  ])

const enabledIn = ({ enabledPlugins }: z.infer<typeof settingsSchema>): string[] =>
  Object.keys(enabledPlugins).filter((id) => enabledPlugins[id])

export function hasPluginServers(machine: Machine, projects: string[]): boolean {
  const files = claudeSettingsFiles(machine, projects)
  const enabled = files.flatMap(({ file }) => enabledIn(readJsonFile(file, settingsSchema)))
  return anyPluginHasServers(claudeFolder(machine), enabled, projects)
}

export function claudeRules(machine: Machine, projects: string[]): Rule[] {
  const folder = claudeFolder(machine)
  const system = systemFolder(machine, {
    linux: 'claude-code',
    darwin: 'ClaudeCode',
    win32: join('Program Files', 'ClaudeCode'),
  })
  const managed = [
    join(system, 'managed-settings.json'),
    ...filesAt(join(system, 'managed-settings.d'), '.json', 1),
    join(folder, 'remote-settings.json'),
  ]
  const places = [...managed.map((file) => ({ file })), ...claudeSettingsFiles(machine, projects)]
  const rules = [
    ...places.flatMap((place) => rulesOfFile(place, folder)),
    ...frontMatterHookRules(folder, projects),
    ...skillsFolderPluginRules(folder, projects),
  ]

  const file = join(system, 'managed-mcp.json')
  if (existsSync(file)) {
    rules.push({ effect: 'leave', says: 'an administrator sets the servers', file, tools: everyServer })
  }
  return rules
}

function rulesOfFile(place: Place, folder: string): Rule[] {
  const settings = readJsonFile(place.file, settingsSchema)
  // Sluice cannot go by arguments, so such a rule covers the whole tool there.
  const permissionRules = (effect: 'deny' | 'ask', verdict: string): Rule[] =>
    settings.permissions[effect]
      .map((text) => text.replace(/\(.*/s, '').trim())
      .map((name) => ({ ...place, effect, says: `${name} ${verdict}`, tools: toolsOfName(name, CLAUDE_NAMES) }))
  return [
    ...permissionRules('deny', 'is denied'),
    ...permissionRules('ask', 'is under ask'),
    ...serverPolicyRules(place, settings.allowedMcpServers, settings.deniedMcpServers),
    ...hookRules(place, postCallMatchers(settings.hooks), CLAUDE_NAMES),
    ...pluginHookRules(folder, enabledIn(settings), place.project),
  ]
}
