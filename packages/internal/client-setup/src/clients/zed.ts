import { join } from 'node:path'
import { readJsonFile } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { type Client, listsAt } from '../client.js'
import { appData, type Machine, placesOf } from '../machine.js'
import type { Rule } from '../rules/rule.js'

const toolsSchema = z.record(z.string(), z.object({ default: z.string().optional() })).default({})
const settingsSchema = z.object({
  agent: z.object({ tool_permissions: z.object({ tools: toolsSchema }).prefault({}) }).prefault({}),
})

function zedSettings(machine: Machine): string {
  if (machine.platform === 'win32') return join(appData(machine), 'Zed', 'settings.json')
  return join(machine.platform === 'darwin' ? join(machine.home, '.config') : appData(machine), 'zed', 'settings.json')
}

export const zed: Client = {
  id: 'zed',
  title: 'Zed',
  lists: (machine, projects) =>
    listsAt(placesOf([zedSettings(machine)], projects, ['.zed/settings.json']), 'context_servers'),
  rules: (machine) => permissionRules(zedSettings(machine)),
  additions: (machine, { results }) => [
    {
      kind: 'member',
      file: zedSettings(machine),
      path: ['agent', 'tool_permissions', 'tools', `mcp:${results}:read_result`],
      value: { default: 'allow' },
    },
  ],
}

function permissionRules(file: string): Rule[] {
  const { tools } = readJsonFile(file, settingsSchema).agent.tool_permissions
  function toolsSetTo(permission: string, server: string): string[] {
    const start = `mcp:${server}:`
    const names = Object.keys(tools).filter((name) => name.startsWith(start) && tools[name]?.default === permission)
    return names.map((name) => name.slice(start.length))
  }
  return [
    { effect: 'deny', says: 'tool_permissions denies it', file, tools: (server) => toolsSetTo('deny', server) },
    { effect: 'ask', says: 'tool_permissions asks about it', file, tools: (server) => toolsSetTo('confirm', server) },
  ]
}
