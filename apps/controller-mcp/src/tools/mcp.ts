import * as z from 'zod'
import { ControllerError } from '../error.js'
import { requireAllowCommands } from '../policy/commands.js'
import { allowedFolder } from '../policy/folders.js'
import { maskKeys } from '../policy/mask-keys.js'
import { subcommand } from '../subcommand.js'
import { defineTool } from '../tool.js'

export const mcp = defineTool({
  name: 'claude_mcp',
  description: "Manage Claude Code's MCP servers.",
  effect: 'destructive',
  input: {
    action: z.enum(['list', 'get', 'add', 'remove']),
    name: z.string().optional(),
    config: z.looseObject({}).optional().describe('For add: {command,args,env} or {type,url,headers}'),
    scope: z.enum(['local', 'project', 'user']).optional(),
    cwd: z.string().optional(),
  },
  async run({ action, name, config, scope, cwd }, context) {
    const folder = allowedFolder(context.settings, cwd)
    if (action === 'add') requireAllowCommands(context.settings, 'Adding an MCP server')
    if (action !== 'list' && !name) throw new ControllerError('BAD_ARGUMENT', `${action} needs a name.`)
    if (action === 'add' && !config) throw new ControllerError('BAD_ARGUMENT', 'add needs a config.')
    // Without a scope, the CLI removes the server from whichever has it.
    const mayChangeUserScope = action === 'remove' ? (scope ?? 'user') === 'user' : action === 'add' && scope === 'user'
    if (mayChangeUserScope && context.settings.folders) {
      throw new ControllerError('NOT_ALLOWED', `With --allow-folder, ${action} needs the scope local or project.`)
    }
    const scoped = scope ? [`--scope=${scope}`] : []
    const args = {
      list: ['list'],
      get: ['get', '--', `${name}`],
      add: ['add-json', ...scoped, '--', `${name}`, JSON.stringify(config)],
      remove: ['remove', ...scoped, '--', `${name}`],
    }
    return { output: maskKeys(await subcommand(['mcp', ...args[action]], context, folder)) }
  },
})
