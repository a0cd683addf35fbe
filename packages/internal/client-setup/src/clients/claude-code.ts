import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { readSettings } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { type Client, names, onceEach, readServerList, type ServerList, serversSchema } from '../client.js'
import { isWithin, type Machine, projectFolders } from '../machine.js'
import { type Rule, serversNamed, whole } from '../rules/rule.js'
import { approvalsShape, claudeLayers, claudeRules, type Layer, permissionRules } from './claude-settings.js'

const projectSchema = z.object({
  ...approvalsShape,
  mcpServers: serversSchema,
  disabledMcpServers: names,
  allowedTools: names,
  hasTrustDialogAccepted: z.boolean().optional(),
})
const stateSchema = z.object({ mcpServers: serversSchema, projects: z.record(z.string(), projectSchema).default({}) })
const loginsSchema = z.object({
  mcpOAuth: z.record(z.string(), z.object({ serverName: z.string().optional() })).default({}),
})

type Project = z.infer<typeof projectSchema> & { key: string; project: string }

const configFolder = ({ cwd, env, home }: Machine): string =>
  resolve(cwd, env.CLAUDE_CONFIG_DIR || join(home, '.claude'))

export const claudeCodeFile = (machine: Machine): string =>
  join(machine.env.CLAUDE_CONFIG_DIR ? configFolder(machine) : machine.home, '.claude.json')

export const claudeCode: Client = {
  id: 'claude-code',
  title: 'Claude Code',
  dialect: 'claude',
  read(machine) {
    const folder = configFolder(machine)
    const file = claudeCodeFile(machine)
    const state = readSettings(file, stateSchema)
    const projects = Object.entries(state.projects).map(([key, own]) => ({ ...own, key, project: resolve(key) }))
    const folders = projectFolders(
      machine,
      projects.map(({ project }) => project),
    )
    const shared = onceEach(folders.map((project) => readServerList(join(project, '.mcp.json'), 'mcpServers', project)))
    const local = projects
      .filter(({ project }) => existsSync(project))
      .map(({ key, project, mcpServers: servers }): ServerList => {
        return { scope: 'local', project, file, path: ['projects', key, 'mcpServers'], servers }
      })
    return {
      sites: [{ scope: 'user', file, path: ['mcpServers'], servers: state.mcpServers }, ...local, ...shared],
      // On macOS they are in the Keychain.
      showsLogins: machine.platform !== 'darwin',
      rules() {
        const layers = claudeLayers(machine, folder, folders)
        return [
          loginRule(join(folder, '.credentials.json')),
          ...projects.flatMap(({ project, disabledMcpServers, allowedTools }): Rule[] => [
            {
              effect: 'keep',
              says: `it is disabled in ${project}`,
              file,
              project,
              tools: serversNamed(disabledMcpServers),
            },
            ...permissionRules({ allow: allowedTools }).map((rule) => ({ ...rule, file, project })),
          ]),
          ...shared.flatMap((site) =>
            Object.keys(site.servers).length > 0 ? approvalRule(site, projects, layers) : [],
          ),
          ...claudeRules(machine, folder, folders, layers),
        ]
      },
    }
  },
}

function loginRule(file: string): Rule {
  const logins = Object.entries(readSettings(file, loginsSchema).mcpOAuth)
  const servers = logins.map(([key, { serverName }]) => serverName ?? key.replace(/\|.*/, ''))
  return { effect: 'keep', says: 'Claude Code holds a login for it', file, tools: serversNamed(servers) }
}

/** A project's own settings can approve its servers, but only once the user trusts the folder. */
function approvalRule({ file, project = '', servers }: ServerList, projects: Project[], layers: Layer[]): Rule {
  const own = projects.filter((known) => known.project === project)
  const trusted = projects.some((known) => known.hasTrustDialogAccepted && isWithin(project, known.project))
  const answers = [...own, ...layers.filter((layer) => (layer.project ?? project) === project)]
  const approved = (server: string): boolean =>
    trusted &&
    answers.some((answer) => answer.enabledMcpjsonServers.includes(server) || approvesAll(answers)) &&
    !answers.some((answer) => answer.disabledMcpjsonServers.includes(server))
  const tools = whole((server) => Object.hasOwn(servers, server) && !approved(server))
  return { effect: 'keep', says: 'you have not approved it', file, project, tools }
}

const approvesAll = (answers: { enableAllProjectMcpServers?: boolean }[]): boolean =>
  answers.some((answer) => answer.enableAllProjectMcpServers) &&
  !answers.some((answer) => answer.enableAllProjectMcpServers === false)
