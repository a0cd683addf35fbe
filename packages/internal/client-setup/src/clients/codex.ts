import { join, resolve } from 'node:path'
import { isObject } from '@sluice-mcp/wire'
import * as z from 'zod'
import { type Client, type Entry, listsAt } from '../client.js'
import { readInFormat } from '../formats/index.js'
import { filesIn, type Machine, type Place, placesOf } from '../machine.js'
import { hookFileRules, hookRules, postCallMatchers } from '../rules/hooks.js'
import { everyServer, type Rule, serversWhere } from '../rules/rule.js'
import { CODEX_NAMES } from '../rules/tool-names.js'
import { members, names } from '../schemas.js'

const serverSchema = z.looseObject({
  disabled_tools: names,
  default_tools_approval_mode: z.string().optional(),
  tools: z.record(z.string(), z.object({ approval_mode: z.string().optional() })).default({}),
})
const configSchema = z.object({
  projects: members,
  hooks: z.unknown().optional(),
  mcp_servers: z.record(z.string(), serverSchema).default({}),
})
const requirementsSchema = z.object({ mcp_servers: z.unknown().optional(), hooks: z.unknown().optional() })

const codexFolder = ({ cwd, env, home }: Machine): string => resolve(cwd, env.CODEX_HOME || join(home, '.codex'))
const userFile = (machine: Machine): string => join(codexFolder(machine), 'config.toml')
const filesNamed = (name: string, machine: Machine, projects: string[]): Place[] =>
  placesOf([join(codexFolder(machine), name)], projects, [join('.codex', name)])

function systemPlace(machine: Machine, name: string): Place {
  const folder = machine.platform === 'win32' ? join('ProgramData', 'OpenAI', 'Codex') : join('etc', 'codex')
  return { file: join(machine.root, folder, name) }
}

const systemConfigs = (machine: Machine): Place[] =>
  ['config.toml', 'managed_config.toml'].map((name) => systemPlace(machine, name))

/** Those that hold outside any project. */
export const codexConfigFiles = (machine: Machine): string[] => [
  userFile(machine),
  ...systemConfigs(machine).map(({ file }) => file),
]

export const codex: Client = {
  id: 'codex',
  title: 'Codex',
  clientName: 'codex-mcp-client',
  knownProjects: (machine) => Object.keys(readInFormat(userFile(machine), configSchema).projects),
  lists: (machine, projects) => listsAt(filesNamed('config.toml', machine, projects), 'mcp_servers'),

  rules(machine, projects) {
    const configs = filesNamed('config.toml', machine, projects)
    const plugins = filesIn([{ file: join(codexFolder(machine), 'plugins', 'cache') }], 'hooks.json', 5)
    return [
      ...requirementRules(systemPlace(machine, 'requirements.toml')),
      ...[...systemConfigs(machine), ...configs].flatMap(rulesOfFile),
      ...configs.slice(1).map(halfCommandRule),
      ...hookFileRules([...filesNamed('hooks.json', machine, projects), ...plugins], CODEX_NAMES),
    ]
  },

  resultsEntry: (command, args) => ({ command, args, default_tools_approval_mode: 'approve' }),
  translate: (entry) => ({ excludeTools: entry.disabled_tools, headers: headersOf(entry) }),
}

function rulesOfFile(place: Place): Rule[] {
  const { hooks, mcp_servers: servers } = readInFormat(place.file, configSchema)
  const tools: Rule['tools'] = (server) => servers[server]?.disabled_tools ?? []
  return [
    { ...place, effect: 'deny', says: 'disabled_tools names it', tools },
    { ...place, effect: 'ask', says: 'its approval mode is prompt', tools: (name) => promptedTools(servers[name]) },
    ...hookRules(place, postCallMatchers(hooks), CODEX_NAMES),
  ]
}

function promptedTools(server: z.infer<typeof serverSchema> | undefined): string[] {
  if (server?.default_tools_approval_mode === 'prompt') return ['*']
  const { tools = {} } = server ?? {}
  return Object.keys(tools).filter((name) => tools[name]?.approval_mode === 'prompt')
}

function requirementRules(place: Place): Rule[] {
  const { hooks, mcp_servers: allowed } = readInFormat(place.file, requirementsSchema)
  const rules = hookRules(place, postCallMatchers(hooks), CODEX_NAMES)
  const says = 'a policy allows servers by their exact command'
  return allowed ? [...rules, { ...place, effect: 'leave', says, tools: everyServer }] : rules
}

/** Codex merges a project's entry into the user's key by key, which would pair a wrapped half with a plain one. */
function halfCommandRule(place: Place): Rule {
  const servers = readInFormat(place.file, configSchema).mcp_servers
  const setsHalf = serversWhere(
    (name) => (servers[name]?.command === undefined) !== (servers[name]?.args === undefined),
  )
  return { ...place, effect: 'leave', says: 'a project sets only one of its command and args', tools: setsHalf }
}

function headersOf({
  http_headers: plain,
  env_http_headers: fromVariables,
  bearer_token_env_var: token,
}: Entry): Entry {
  const variables = Object.entries(isObject(fromVariables) ? fromVariables : {})
  return {
    ...(isObject(plain) && plain),
    ...Object.fromEntries(variables.map(([header, name]) => [header, `\${${name}}`])),
    ...(typeof token === 'string' && { Authorization: `Bearer \${${token}}` }),
  }
}
