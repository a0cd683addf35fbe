// Clients that differ only in where their files are.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type Client, userList } from '../client.js'
import { placesOf } from '../machine.js'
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
