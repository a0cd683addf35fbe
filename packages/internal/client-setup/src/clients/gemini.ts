import { dirname, join, resolve } from 'node:path'
import { readSettings } from '@sluice-mcp/user-files'
import { isObject } from '@sluice-mcp/wire'
import * as z from 'zod'
import { type Client, names, onceEach, readServerList, serversSchema } from '../client.js'
import { isWithin, projectFolders, systemFolder } from '../machine.js'
import { agentRules } from '../rules/agents.js'
import { hookRules, hooksSchema } from '../rules/hooks.js'
import { everyServer, type Rule, serversNamed, whole } from '../rules/rule.js'
import { GEMINI_NAMES } from '../rules/tool-names.js'
import { policyRules, toolsOfGeminiName } from './gemini-policy.js'

const settingsSchema = z.object({
  mcpServers: serversSchema,
  mcp: z.object({ allowed: z.unknown().optional(), excluded: names }).prefault({}),
  tools: z
    .object({ core: z.unknown().optional(), exclude: names, allowed: names, confirmationRequired: names })
    .prefault({}),
  hooks: hooksSchema.prefault({}),
  policyPaths: names,
  adminPolicyPaths: names,
  // Older spellings of tools.exclude, mcp.excluded and mcp.allowed.
  excludeTools: names,
  excludeMCPServers: names,
  allowMCPServers: z.unknown().optional(),
})
const switchesSchema = z.record(z.string(), z.object({ enabled: z.boolean().default(true) }))
const loginsSchema = z.array(z.object({ serverName: z.string() }))

type Place = { file: string; project?: string; managed?: boolean }

export const gemini: Client = {
  id: 'gemini',
  title: 'Gemini CLI',
  dialect: 'gemini',
  read(machine) {
    const { env, home, cwd } = machine
    const own = join(env.GEMINI_CLI_HOME || home, '.gemini')
    const system = systemFolder(machine, {
      linux: 'gemini-cli',
      darwin: 'GeminiCli',
      win32: join('ProgramData', 'gemini-cli'),
    })
    const known = readSettings(join(own, 'projects.json'), z.object({ projects: serversSchema })).projects
    // `sluice run` keeps its private folders in Gemini's own. Their settings are no rules of the user's.
    const projects = projectFolders(
      machine,
      Object.keys(known).filter((folder) => !isWithin(folder, own)),
    )
    const places = onceEach<Place>([
      { file: join(own, 'settings.json') },
      ...projects.map((project) => ({ file: join(project, '.gemini', 'settings.json'), project })),
    ])
    const systemFile = env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(system, 'settings.json')
    const defaults = env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || join(dirname(systemFile), 'system-defaults.json')
    const managed = [systemFile, defaults].map((file): Place => ({ file, managed: true }))

    function layerRules(place: Place): Rule[] {
      const settings = readSettings(place.file, settingsSchema)
      const expand = (path: string): string =>
        path.replace(/\$\{?(\w+)\}?/g, (text, name) => env[name] ?? text).replace(/^~/, () => home)
      const policies = (paths: string[], byAdmin?: boolean): Rule[] =>
        paths.flatMap((path) => policyRules(resolve(place.project ?? cwd, expand(path)), byAdmin))
      return [
        ...settingRules(settings, place.managed).map((rule) => ({ ...rule, file: place.file })),
        ...policies(settings.policyPaths, place.managed),
        ...policies(settings.adminPolicyPaths, true),
      ].map((rule) => ({ ...rule, project: place.project }))
    }

    return {
      sites: places.map(({ file, project }) => readServerList(file, 'mcpServers', project)),
      showsLogins: env.GEMINI_FORCE_ENCRYPTED_FILE_STORAGE !== 'true',
      rules: () => [
        loginRule(join(own, 'mcp-oauth-tokens.json')),
        switchRule(join(own, 'mcp-server-enablement.json')),
        ...[...managed, ...places].flatMap(layerRules),
        ...policyRules(join(own, 'policies')),
        ...policyRules(join(system, 'policies'), true),
        ...agentRules([join(own, 'agents')], undefined, GEMINI_NAMES),
        ...projects.flatMap((project) => agentRules([join(project, '.gemini', 'agents')], project, GEMINI_NAMES)),
      ],
    }
  },
}

const inAnyCase = (servers: string[]): Rule['tools'] =>
  whole((server) => servers.some((name) => name === '*' || name.trim().toLowerCase() === server.toLowerCase()))

function settingRules(
  settings: z.infer<typeof settingsSchema>,
  managed = false,
): Pick<Rule, 'effect' | 'says' | 'tools'>[] {
  const { mcp, tools, mcpServers } = settings
  const each = (list: string[], effect: Rule['effect'], key: string, bare = false): ReturnType<typeof settingRules> =>
    list
      .filter((name) => !name.includes('('))
      .map((name) => ({ effect, says: `${name} in tools.${key} covers it`, tools: toolsOfGeminiName(name, bare) }))
  const trusted = Object.keys(mcpServers).filter((name) => isObject(mcpServers[name]) && mcpServers[name].trust)
  const allowList = mcp.allowed ?? settings.allowMCPServers ?? tools.core
  return [
    ...each([...tools.exclude, ...settings.excludeTools], managed ? 'keep' : 'deny', 'exclude', !managed),
    ...each(tools.confirmationRequired, 'keep', 'confirmationRequired'),
    ...each(tools.allowed, 'allow', 'allowed'),
    ...hookRules(settings.hooks, GEMINI_NAMES),
    { effect: 'allow', says: '"trust" covers it', tools: serversNamed(trusted) },
    {
      effect: 'keep',
      says: 'mcp.excluded names it',
      tools: inAnyCase([...mcp.excluded, ...settings.excludeMCPServers]),
    },
    { effect: 'keep', says: 'an administrator sets it', tools: serversNamed(managed ? Object.keys(mcpServers) : []) },
    {
      effect: 'keep',
      says: 'mcp.allowed or tools.core could not see behind the gateway',
      tools: allowList ? everyServer : serversNamed([]),
    },
  ]
}

function switchRule(file: string): Rule {
  const off = Object.entries(readSettings(file, switchesSchema)).flatMap(([name, { enabled }]) => (enabled ? [] : name))
  return { effect: 'keep', says: 'it is disabled', file, tools: inAnyCase(off) }
}

function loginRule(file: string): Rule {
  const logins = readSettings(file, loginsSchema, [])
  const tools = serversNamed(logins.map(({ serverName }) => serverName))
  return { effect: 'keep', says: 'Gemini CLI holds a login for it', file, tools }
}
