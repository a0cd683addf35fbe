import { join } from 'node:path'
import { pathsIn, readSettings } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { type Client, names, onceEach, readServerList } from '../client.js'
import { appData, projectFolders } from '../machine.js'
import { matchesGlob } from '../rules/glob.js'
import { everyServer, type Rule, serversNamed } from '../rules/rule.js'
import { storagesOf, switchRule } from './editor-state.js'

const permissionsSchema = z.object({
  permissions: z.object({ allow: names, deny: names }).prefault({}),
  mcpAllowlist: names,
})
const hooksSchema = z.object({ hooks: z.record(z.string(), z.array(z.unknown())).default({}) })

export const cursor: Client = {
  id: 'cursor',
  title: 'Cursor',
  dialect: 'editor',
  caveat: "the single tools that you switched off in its window, or your team's rules",
  read(machine) {
    const own = join(machine.home, '.cursor')
    const storages = storagesOf(join(appData(machine), 'Cursor', 'User'))
    const projects = projectFolders(
      machine,
      storages.flatMap(({ project }) => project ?? []),
    )
    const layers = (user: string[], name: string): { file: string; project?: string }[] =>
      onceEach([
        ...user.map((file) => ({ file: join(own, file) })),
        ...projects.map((project) => ({ file: join(project, '.cursor', name), project })),
      ])
    return {
      sites: layers(['mcp.json'], 'mcp.json').map(({ file, project }) => readServerList(file, 'mcpServers', project)),
      showsLogins: false,
      rules: () => [
        ...layers(['cli-config.json', 'permissions.json'], 'cli.json').flatMap(permissionRules),
        ...layers(['hooks.json'], 'hooks.json').flatMap(hookRules),
        ...pathsIn(join(own, 'projects')).map((folder) => disabledRule(join(folder, 'mcp-disabled.json'))),
        // The id of a project's server holds the name of its folder.
        ...storages.flatMap((storage) => {
          const folder = storage.project?.replace(/.*[\\/]/, '').replace(/\W/g, '.') ?? ''
          const key = storage === storages[0] ? 'cursor/disabledGlobalMcpServers' : 'cursor/disabledMcpServers'
          return switchRule(storage, key, new RegExp(`"(?:user|project-\\d+-${folder})-([^"]+)"`, 'g'))
        }),
      ],
    }
  },
}

function permissionRules({ file, project }: Pick<Rule, 'file' | 'project'>): Rule[] {
  const { permissions, mcpAllowlist } = readSettings(file, permissionsSchema)
  const ofMcp = (rules: string[]): string[] => rules.flatMap((rule) => /^Mcp\((.*)\)$/i.exec(rule.trim())?.[1] ?? [])
  const rule = (effect: 'allow' | 'deny', pattern: string): Rule => {
    const [, servers = '', tool = '*'] = /^([^:]*)(?::(.*))?$/s.exec(pattern) ?? []
    const covers = (server: string): boolean =>
      [server, `user-${server}`].some((id) => matchesGlob(servers.trim().toLowerCase(), id.toLowerCase()))
    const tools: Rule['tools'] = (server) => (covers(server) ? [tool.trim()] : [])
    return { effect, says: `the ${effect} rule ${pattern} covers it`, file, project, tools }
  }
  return [
    ...ofMcp(permissions.deny).map((pattern) => rule('deny', pattern)),
    ...[...ofMcp(permissions.allow), ...mcpAllowlist].map((pattern) => rule('allow', pattern)),
  ]
}

function hookRules({ file, project }: Pick<Rule, 'file' | 'project'>): Rule[] {
  const { hooks } = readSettings(file, hooksSchema)
  return ['beforeMCPExecution', 'preToolUse']
    .filter((event) => hooks[event]?.length)
    .map((event) => ({
      effect: 'doubt',
      says: `a ${event} hook may tell its tools by name`,
      file,
      project,
      tools: everyServer,
    }))
}

function disabledRule(file: string): Rule {
  const servers = readSettings(file, names, [])
  return { effect: 'keep', says: 'it is disabled in a project', file, tools: serversNamed(servers) }
}
