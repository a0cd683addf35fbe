import { join } from 'node:path'
import * as z from 'zod'
import { type Client, listsAt, type ServerList, userList } from '../client.js'
import { readInFormat } from '../formats/index.js'
import { type Machine, placesOf, projectPath } from '../machine.js'
import { resultHook } from '../result-hook/hook.js'
import { type Rule, serversNamed } from '../rules/rule.js'
import { names } from '../schemas.js'
import { claudeFolder, claudeRules, hasPluginServers } from './claude-settings.js'

const stateSchema = z.object({
  projects: z.record(z.string(), z.object({ disabledMcpServers: names })).default({}),
  /** Connectors belong to the account. This list of their names is their only trace on the machine. */
  claudeAiMcpEverConnected: z.array(z.unknown()).catch([]),
})

export const claudeCodeFile = (machine: Machine): string =>
  join(machine.env.CLAUDE_CONFIG_DIR ? claudeFolder(machine) : machine.home, '.claude.json')

type State = z.infer<typeof stateSchema>

const stateOf = (machine: Machine): State => readInFormat(claudeCodeFile(machine), stateSchema)
const projectsOf = (machine: Machine): State['projects'] => stateOf(machine).projects

export const claudeCode: Client = {
  id: 'claude-code',
  title: 'Claude Code',
  clientName: 'claude-code',
  hooksRemoteServers: true,
  hasUnlistedServers: (machine, projects) =>
    stateOf(machine).claudeAiMcpEverConnected.length > 0 || hasPluginServers(machine, projects),
  knownProjects: (machine) => Object.keys(projectsOf(machine)),

  lists(machine, projects) {
    const file = claudeCodeFile(machine)
    const local = Object.keys(projectsOf(machine)).map(
      (key): ServerList => ({ scope: 'local', project: projectPath(key), file, path: ['projects', key, 'mcpServers'] }),
    )
    return [userList(file), ...local, ...listsAt(placesOf([], projects, ['.mcp.json']))]
  },

  rules(machine, projects) {
    const file = claudeCodeFile(machine)
    const switches = Object.entries(projectsOf(machine))
      .filter(([key, { disabledMcpServers }]) => disabledMcpServers.length > 0 && projects.includes(projectPath(key)))
      .map(([key, { disabledMcpServers }]): Rule => {
        const tools = serversNamed(disabledMcpServers)
        return { effect: 'off', says: 'it is disabled in a project', file, project: projectPath(key), tools }
      })
    return [...switches, ...claudeRules(machine, projects)]
  },

  resultsEntry: (command, args) => ({ type: 'stdio', command, args }),

  additions: (machine, { results }) => [
    {
      kind: 'item',
      file: join(claudeFolder(machine), 'settings.json'),
      path: ['permissions', 'allow'],
      value: `mcp__${results}__read_result`,
    },
    {
      kind: 'item',
      file: join(claudeFolder(machine), 'settings.json'),
      path: ['hooks', 'PostToolUse'],
      value: resultHook(results),
      says: 'a PostToolUse hook, which previews the results of remote servers, plugins and connectors',
    },
  ],

  translate: () => ({ cwd: undefined, envFile: undefined }),
}
