import { dirname, join } from 'node:path'
import { pathsIn, readJsonFile } from '@sluice-mcp/user-files'
import { isObject } from '@sluice-mcp/wire'
import * as z from 'zod'
import { type Machine, type Place, placesOf, systemFolder } from '../machine.js'
import { hookFileRules, hookRules, postCallMatchers } from '../rules/hooks.js'
import { everyServer, type Rule, sandboxRule, serversWhere } from '../rules/rule.js'
import { GEMINI_NAMES } from '../rules/tool-names.js'
import { members, names } from '../schemas.js'
import { geminiHome, policyRules, toolsOfGeminiName } from './gemini-policies.js'

const allowList = z.array(z.string()).optional()
const settingsSchema = z.object({
  mcpServers: members,
  mcp: z.object({ allowed: allowList, excluded: names }).prefault({}),
  tools: z.object({ core: allowList, exclude: names, sandbox: z.unknown().optional() }).prefault({}),
  hooks: z.unknown().optional(),
  policyPaths: names,
  adminPolicyPaths: names,
  // Older spellings of tools.exclude, mcp.excluded and mcp.allowed.
  excludeTools: names,
  excludeMCPServers: names,
  allowMCPServers: allowList,
})
const excludedSchema = z.object({ excludeTools: names }).catch({ excludeTools: [] })
const switchesSchema = z.record(z.string(), z.object({ enabled: z.boolean().default(true) }))

export const geminiFolder = (machine: Machine): string => join(geminiHome(machine), '.gemini')

export const geminiSettingsFiles = (machine: Machine, projects: string[]): Place[] =>
  placesOf([join(geminiFolder(machine), 'settings.json')], projects, ['.gemini/settings.json'])

const inAnyCase = (servers: string[], server: string): boolean =>
  servers.some((name) => name === '*' || name.trim().toLowerCase() === server.toLowerCase())

export function geminiRules(machine: Machine, projects: string[]): Rule[] {
  const { env } = machine
  const own = geminiFolder(machine)
  const system = systemFolder(machine, {
    linux: 'gemini-cli',
    darwin: 'GeminiCli',
    win32: join('ProgramData', 'gemini-cli'),
  })
  const systemFile = env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(system, 'settings.json')
  const defaults = env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || join(dirname(systemFile), 'system-defaults.json')
  const places = [{ file: systemFile }, { file: defaults }, ...geminiSettingsFiles(machine, projects)]
  const extensions = pathsIn(join(own, 'extensions')).map((folder) => ({ file: join(folder, 'hooks', 'hooks.json') }))
  const sandboxedByVariable = !/^(?:|0|false)$/i.test(env.GEMINI_SANDBOX ?? '')
  return [
    ...places.flatMap((place) => rulesOfFile(place, machine)),
    ...[own, system].flatMap((folder) => policyRules([join(folder, 'policies')], machine)),
    ...hookFileRules(extensions, GEMINI_NAMES),
    ...(sandboxedByVariable ? [sandboxRule({ file: 'GEMINI_SANDBOX' })] : []),
    switchRule(join(own, 'mcp-server-enablement.json')),
  ]
}

function rulesOfFile(place: Place, machine: Machine): Rule[] {
  const settings = readJsonFile(place.file, settingsSchema)
  const { mcp, tools, mcpServers } = settings
  const rules = [
    ...hookRules(place, postCallMatchers(settings.hooks), GEMINI_NAMES),
    ...policyRules(settings.policyPaths, machine, place.project),
    ...policyRules(settings.adminPolicyPaths, machine, place.project),
  ]
  const add = (effect: Rule['effect'], says: string, covered: Rule['tools']): unknown =>
    rules.push({ ...place, effect, says, tools: covered })

  for (const name of [...tools.exclude, ...settings.excludeTools]) {
    if (!name.includes('(')) add('deny', `tools.exclude has ${name}`, toolsOfGeminiName(name, true))
  }
  add('deny', 'its entry excludes tools', (server) => excludedSchema.parse(mcpServers[server]).excludeTools)

  const excluded = [...mcp.excluded, ...settings.excludeMCPServers]
  const isExcluded = serversWhere((server) => inAnyCase(excluded, server))
  add('off', 'mcp.excluded names it', isExcluded)

  const allowed = mcp.allowed ?? settings.allowMCPServers ?? []
  const isUnlisted = serversWhere((server) => allowed.length > 0 && !inAnyCase(allowed, server))
  add('off', 'mcp.allowed lists the servers that may run', isUnlisted)

  if (tools.core) add('whole', 'tools.core would hide read_result', everyServer)
  if (isObject(tools.sandbox) ? tools.sandbox.enabled : tools.sandbox) rules.push(sandboxRule(place))
  return rules
}

function switchRule(file: string): Rule {
  const switches = readJsonFile(file, switchesSchema)
  const off = Object.keys(switches).filter((name) => !switches[name]?.enabled)
  return { effect: 'off', says: 'it is disabled', file, tools: serversWhere((server) => inAnyCase(off, server)) }
}
