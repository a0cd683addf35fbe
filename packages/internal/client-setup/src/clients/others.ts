// Clients that differ only in where their files are.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type Client, listsAt, userList } from '../client.js'
import { appData, type Machine, placesOf } from '../machine.js'
import { hookFileRules, hookRules } from '../rules/hooks.js'

export const cline: Client = {
  id: 'cline',
  title: 'Cline',
  lists: ({ home }) => [userList(join(home, '.cline', 'data', 'settings', 'cline_mcp_settings.json'))],
  // A hook is a program with the name of its event.
  rules: ({ home }, projects) =>
    placesOf([join(home, 'Documents', 'Cline', 'Hooks', 'PostToolUse')], projects, ['.clinerules/hooks/PostToolUse'])
      .filter(({ file }) => existsSync(file))
      .flatMap((place) => hookRules(place, [''])),
  resultsEntry: (command, args) => ({ command, args, autoApprove: ['read_result'] }),
}

function zedSettings(machine: Machine): string {
  if (machine.platform === 'win32') return join(appData(machine), 'Zed', 'settings.json')
  return join(machine.platform === 'darwin' ? join(machine.home, '.config') : appData(machine), 'zed', 'settings.json')
}

export const zed: Client = {
  id: 'zed',
  title: 'Zed',
  lists: (machine, projects) =>
    listsAt(placesOf([zedSettings(machine)], projects, ['.zed/settings.json']), 'context_servers'),
  additions: (machine, { results }) => [
    {
      kind: 'member',
      file: zedSettings(machine),
      path: ['agent', 'tool_permissions', 'tools', `mcp:${results}:read_result`],
      value: { default: 'allow' },
    },
  ],
}

export const windsurf: Client = {
  id: 'windsurf',
  title: 'Windsurf',
  lists: ({ home }) => [
    userList(join(home, '.codeium', 'windsurf', 'mcp_config.json')),
    userList(join(home, '.config', 'devin', 'mcp_config.json')),
  ],
  rules: ({ home }, projects) =>
    hookFileRules(placesOf([join(home, '.codeium', 'windsurf', 'hooks.json')], projects, ['.windsurf/hooks.json'])),
}

export const antigravity: Client = {
  id: 'antigravity',
  title: 'Antigravity',
  lists: ({ home }) => [userList(join(home, '.gemini', 'config', 'mcp_config.json'))],
}
