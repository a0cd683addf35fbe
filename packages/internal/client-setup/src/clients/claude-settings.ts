import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { filesAt, readSettings } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { names, onceEach } from '../client.js'
import { type Machine, systemFolder } from '../machine.js'
import { agentRules } from '../rules/agents.js'
import { hookRules, hooksSchema } from '../rules/hooks.js'
import { everyServer, type Rule, serversNamed } from '../rules/rule.js'
import { CLAUDE_NAMES, toolsOfName } from '../rules/tool-names.js'

export const approvalsShape = {
  enableAllProjectMcpServers: z.boolean().optional(),
  enabledMcpjsonServers: names,
  disabledMcpjsonServers: names,
}

const settingsSchema = z.object({
  ...approvalsShape,
  permissions: z.object({ allow: names, ask: names, deny: names }).prefault({}),
  hooks: hooksSchema.prefault({}),
  allowedMcpServers: z.unknown().optional(),
  deniedMcpServers: z.array(z.object({ serverName: z.string().optional() })).default([]),
  enabledPlugins: z.record(z.string(), z.unknown()).default({}),
})
const installs = z.array(z.object({ installPath: z.string() })).catch([])
const pluginsSchema = z.object({ plugins: z.record(z.string(), installs).default({}) })

type Place = { file: string; project?: string; managed?: boolean }
export type Layer = Place & z.infer<typeof settingsSchema>

const managedFolder = (machine: Machine): string =>
  systemFolder(machine, { linux: 'claude-code', darwin: 'ClaudeCode', win32: join('Program Files', 'ClaudeCode') })

const readLayer = (place: Place): Layer => ({ ...place, ...readSettings(place.file, settingsSchema) })

export function claudeLayers(machine: Machine, folder: string, projects: string[]): Layer[] {
  const managed = [
    join(managedFolder(machine), 'managed-settings.json'),
    ...filesAt(join(managedFolder(machine), 'managed-settings.d'), '.json', 1),
    join(folder, 'remote-settings.json'),
  ]
  const places: Place[] = [
    ...managed.map((file) => ({ file, managed: true })),
    { file: join(folder, 'settings.json') },
    ...projects.flatMap((project) =>
      ['settings.json', 'settings.local.json'].map((name) => ({ file: join(project, '.claude', name), project })),
    ),
  ]
  const layers = onceEach(places).map(readLayer)
  const { plugins } = readSettings(join(folder, 'plugins', 'installed_plugins.json'), pluginsSchema)
  const pluginHooks = layers.flatMap(({ enabledPlugins, project }) =>
    Object.entries(enabledPlugins)
      .flatMap(([id, enabled]) => (enabled ? (plugins[id] ?? []) : []))
      .map(({ installPath }) => readLayer({ file: join(installPath, 'hooks', 'hooks.json'), project })),
  )
  return [...layers, ...pluginHooks]
}

/** An administrator's denial stays with the client: in the gateway's config, the user could lift it. */
export function permissionRules(
  permissions: Partial<Layer['permissions']>,
  managed = false,
): Pick<Rule, 'effect' | 'says' | 'tools'>[] {
  return (['deny', 'ask', 'allow'] as const).flatMap((kind) =>
    (permissions[kind] ?? []).map((text) => {
      const name = text.replace(/\(.*/s, '').trim()
      const onArguments = text.includes('(')
      const carried = kind === 'allow' || (kind === 'deny' && !managed && !onArguments)
      const says = `the ${managed ? 'managed ' : ''}${kind} rule ${name}${onArguments ? '(…)' : ''} covers it`
      return { effect: carried ? kind : 'keep', says, tools: toolsOfName(name, CLAUDE_NAMES) }
    }),
  )
}

function layerRules({ file, project, managed, permissions, hooks, ...lists }: Layer): Rule[] {
  const denied = lists.deniedMcpServers.flatMap(({ serverName }) => serverName ?? [])
  const rules = [...permissionRules(permissions, managed), ...hookRules(hooks, CLAUDE_NAMES)]
  rules.push({ effect: 'keep', says: 'deniedMcpServers names it', tools: serversNamed(denied) })
  if (lists.allowedMcpServers !== undefined || denied.length < lists.deniedMcpServers.length) {
    rules.push({ effect: 'keep', says: 'a policy on servers could not see behind the gateway', tools: everyServer })
  }
  return rules.map((rule) => ({ ...rule, file, project }))
}

export function claudeRules(machine: Machine, folder: string, projects: string[], layers: Layer[]): Rule[] {
  const agents = (home: string, project?: string): Rule[] =>
    agentRules(
      ['agents', 'commands', 'skills'].map((kind) => join(home, kind)),
      project,
      CLAUDE_NAMES,
    )
  const fixed = [join(managedFolder(machine), 'managed-mcp.json')].filter((file) => existsSync(file))
  return [
    ...fixed.map(
      (file): Rule => ({ effect: 'keep', says: 'an administrator sets the servers', file, tools: everyServer }),
    ),
    ...layers.flatMap(layerRules),
    ...agents(folder),
    ...projects.flatMap((project) => agents(join(project, '.claude'), project)),
  ]
}
