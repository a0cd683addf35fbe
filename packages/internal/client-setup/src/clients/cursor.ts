import { join } from 'node:path'
import { readJsonFile } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { type Addition, type Client, listsAt } from '../client.js'
import { appData, type Machine, type Place, placesOf, systemFolder } from '../machine.js'
import { matchesGlob } from '../rules/glob.js'
import { hookFileRules } from '../rules/hooks.js'
import type { Rule } from '../rules/rule.js'
import { names } from '../schemas.js'
import { claudeSettingsFiles } from './claude-settings.js'
import { openedFolders } from './opened-folders.js'

const cliSchema = z.object({ permissions: z.object({ deny: names }).optional() })
const editorSchema = z.object({ mcpAllowlist: z.array(z.string()).optional() })

const ownFile = ({ home }: Machine, name: string): string => join(home, '.cursor', name)

export const cursor: Client = {
  id: 'cursor',
  title: 'Cursor',
  clientName: 'cursor-vscode',
  knownProjects: (machine) => openedFolders(join(appData(machine), 'Cursor', 'User')),
  lists: (machine, projects) => listsAt(placesOf([ownFile(machine, 'mcp.json')], projects, ['.cursor/mcp.json'])),

  rules(machine, projects) {
    const system = systemFolder(machine, { linux: 'cursor', darwin: 'Cursor', win32: join('ProgramData', 'Cursor') })
    const userHooks = [ownFile(machine, 'hooks.json'), join(system, 'hooks.json')]
    return [
      ...placesOf([ownFile(machine, 'cli-config.json')], projects, ['.cursor/cli.json']).flatMap(denials),
      ...hookFileRules(placesOf(userHooks, projects, ['.cursor/hooks.json'])),
      ...hookFileRules(claudeSettingsFiles(machine, projects)),
    ]
  },

  resultsEntry: (command, args) => ({ type: 'stdio', command, args }),

  // A list in these files replaces the one in Cursor's window, so none is started here.
  additions(machine, { results }) {
    const tool = `${results}:read_result`
    const [cli, editor] = [ownFile(machine, 'cli-config.json'), ownFile(machine, 'permissions.json')]
    const additions: Addition[] = []
    if (readJsonFile(cli, cliSchema).permissions) {
      additions.push({ kind: 'item', file: cli, path: ['permissions', 'allow'], value: `Mcp(${tool})` })
    }
    if (readJsonFile(editor, editorSchema).mcpAllowlist) {
      additions.push({ kind: 'item', file: editor, path: ['mcpAllowlist'], value: tool })
    }
    return additions
  },
}

function denials(place: Place): Rule[] {
  const { deny = [] } = readJsonFile(place.file, cliSchema).permissions ?? {}
  return deny.flatMap((text): Rule[] => {
    const [, servers, tool = '*'] = /^Mcp\(([^:]*)(?::(.*))?\)$/is.exec(text.trim()) ?? []
    if (servers === undefined) return []
    const covers = (server: string): boolean =>
      [server, `user-${server}`].some((id) => matchesGlob(servers.trim().toLowerCase(), id.toLowerCase()))
    const tools: Rule['tools'] = (server) => (covers(server) ? [tool.trim()] : [])
    return [{ ...place, effect: 'deny', says: `${text} is denied`, tools }]
  })
}
