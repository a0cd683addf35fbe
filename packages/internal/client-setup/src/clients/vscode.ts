import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { readJsonFile } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { type Client, listsAt } from '../client.js'
import { appData, filesIn, type Machine, type Place, placesOf } from '../machine.js'
import { hookRules, matchersInFile } from '../rules/hooks.js'
import { serverPolicyRules, serverPolicySchema } from '../rules/server-policy.js'
import { claudeSettingsFiles } from './claude-settings.js'
import { openedFolders } from './opened-folders.js'

const settingsSchema = z.object({
  'chat.mcp.allowedServers': serverPolicySchema,
  'chat.mcp.deniedServers': serverPolicySchema,
  'chat.useClaudeHooks': z.boolean().optional(),
  'chat.hookFilesLocations': z.record(z.string(), z.boolean()).default({}),
})

type Settings = z.infer<typeof settingsSchema>

const userFolder = (machine: Machine): string => join(appData(machine), 'Code', 'User')

export const vscode: Client = {
  id: 'vscode',
  title: 'VS Code',
  clientName: 'Visual Studio Code',
  knownProjects: (machine) => openedFolders(userFolder(machine)),

  lists: (machine, projects) => [
    ...listsAt(placesOf([join(userFolder(machine), 'mcp.json')], projects, ['.vscode/mcp.json']), 'servers'),
    ...(existsSync(userFolder(machine)) ? listsAt(placesOf([], projects, ['.mcp.json'])) : []),
  ],

  rules(machine, projects) {
    const places = placesOf([join(userFolder(machine), 'settings.json')], projects, ['.vscode/settings.json'])
    const layers = places.map((place) => ({ place, settings: readJsonFile(place.file, settingsSchema) }))
    const policies = layers.flatMap(({ place, settings }) =>
      serverPolicyRules(place, settings['chat.mcp.allowedServers'], settings['chat.mcp.deniedServers']),
    )
    const allSettings = layers.map(({ settings }) => settings)
    // VS Code runs a hook for every tool, whatever its matcher says.
    const hooks = hookFiles(machine, projects, allSettings).filter(({ file }) => matchersInFile(file).length > 0)
    return [...policies, ...hooks.flatMap((place) => hookRules(place, ['']))]
  },

  resultsEntry: (command, args) => ({ type: 'stdio', command, args }),
}

function hookFiles(machine: Machine, projects: string[], layers: Settings[]): Place[] {
  const added = layers.flatMap((settings) => Object.entries(settings['chat.hookFilesLocations']))
  const locations = ['~/.copilot/hooks', '.github/hooks', ...added.filter(([, on]) => on).map(([path]) => path)]
  const inHome = locations.filter((path) => path.startsWith('~')).map((path) => join(machine.home, path.slice(1)))
  const inProjects = locations.filter((path) => !path.startsWith('~'))
  const usesClaudeHooks = !layers.some((settings) => settings['chat.useClaudeHooks'] === false)
  return [
    ...filesIn(placesOf(inHome, projects, inProjects), '.json'),
    ...(usesClaudeHooks ? claudeSettingsFiles(machine, projects) : []),
  ]
}
