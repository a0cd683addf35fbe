import { join } from 'node:path'
import { readForSearch, readJsonFile } from '@sluice-mcp/user-files'
import { isObject } from '@sluice-mcp/wire'
import * as z from 'zod'
import { type Addition, type Client, listsAt } from '../client.js'
import { replaceInStrings } from '../entries/variables.js'
import { filesIn, type Machine, type Place, placesOf } from '../machine.js'
import { hookRules } from '../rules/hooks.js'
import { everyServer, type Rule } from '../rules/rule.js'
import { OPENCODE_NAMES, toolsOfName } from '../rules/tool-names.js'
import { members } from '../schemas.js'

const configSchema = z.object({
  permission: z.union([z.string(), z.record(z.string(), z.unknown())]).optional(),
  /** The older way to deny: `false` for a name. */
  tools: members,
  plugin: z.array(z.unknown()).default([]),
})

const FILE_NAMES = ['opencode.json', 'opencode.jsonc']
const PLUGIN_FOLDERS = ['plugin', 'plugins']

const ownPaths = ({ env, home }: Machine, names: string[]): string[] =>
  names.map((name) => join(env.XDG_CONFIG_HOME || join(home, '.config'), 'opencode', name))
const inProjectFolder = (names: string[]): string[] => names.map((name) => join('.opencode', name))
const configFiles = (machine: Machine, projects: string[]): Place[] =>
  placesOf(ownPaths(machine, [...FILE_NAMES, 'config.json']), projects, [...FILE_NAMES, ...inProjectFolder(FILE_NAMES)])

export const opencode: Client = {
  id: 'opencode',
  title: 'opencode',
  clientName: 'opencode',
  lists: (machine, projects) => listsAt(configFiles(machine, projects), 'mcp'),

  rules(machine, projects) {
    const folders = placesOf(ownPaths(machine, PLUGIN_FOLDERS), projects, inProjectFolder(PLUGIN_FOLDERS))
    const plugins = [...filesIn(folders, '.js'), ...filesIn(folders, '.ts')]
    const withHook = plugins.filter(({ file }) => readForSearch(file).includes('tool.execute.after'))
    return [
      ...configFiles(machine, projects).flatMap(rulesOfFile),
      ...withHook.flatMap((place) => hookRules(place, [''])),
    ]
  },

  resultsEntry: (command, args) => ({ type: 'local', command: [command, ...args] }),

  // Without a `permission` object, every tool runs unasked. In one, the last rule that fits decides.
  additions: (machine, { results }) =>
    configFiles(machine, [])
      .filter(({ file }) => isObject(readJsonFile(file, configSchema).permission))
      .map(
        ({ file }): Addition => ({
          kind: 'member',
          file,
          path: ['permission', `${results}_read_result`],
          value: 'allow',
        }),
      ),

  translate: (entry) =>
    replaceInStrings({ ...entry, env: entry.environment }, /\{env:(\w+)\}/g, (name) => `\${${name}:-}`),
}

function rulesOfFile(place: Place): Rule[] {
  const { permission = {}, tools, plugin } = readJsonFile(place.file, configSchema)
  const decisions = [
    ...Object.entries(tools).map(([name, enabled]) => [name, enabled ? 'allow' : 'deny'] as const),
    ...Object.entries(isObject(permission) ? permission : { '*': permission }),
  ].map(([name, decision]) => ({
    name,
    verdicts: [decision, ...(isObject(decision) ? Object.values(decision) : [])],
    covered: toolsOfName(name.replaceAll('?', '*'), OPENCODE_NAMES),
  }))

  const rules = decisions.flatMap(({ name, verdicts, covered }, index): Rule[] => {
    const isOverruled = (server: string): boolean =>
      decisions.slice(index + 1).some((later) => later.covered(server).includes('*'))
    const tools: Rule['tools'] = (server) => (isOverruled(server) ? [] : covered(server))
    if (verdicts.includes('deny')) return [{ ...place, effect: 'deny', says: `${name} is denied`, tools }]
    // `*` also covers the shell, so opencode has already asked about the command that runs Sluice.
    const asks = verdicts.includes('ask') && name !== '*'
    return asks ? [{ ...place, effect: 'ask', says: `${name} is under ask`, tools }] : []
  })
  if (plugin.length > 0) {
    rules.push({ ...place, effect: 'whole', says: 'a plugin may inspect its results', tools: everyServer })
  }
  return rules
}
