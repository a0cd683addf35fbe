import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pathsIn } from '@sluice-mcp/user-files'
import { type Client, userList } from '../client.js'
import { appData, type Machine } from '../machine.js'

export const claudeDesktop: Client = {
  id: 'claude-desktop',
  title: 'Claude Desktop',
  clientName: 'claude-ai',
  lists: (machine) => [userList(claudeDesktopFile(machine))],
  translate: () => ({ cwd: undefined, envFile: undefined }),
}

export function claudeDesktopFile(machine: Machine): string {
  const configIn = (folder: string): string => join(folder, 'Claude', 'claude_desktop_config.json')
  // The packaged app for Windows sees a private copy of the usual folder.
  const { LOCALAPPDATA } = machine.env
  const packaged = (machine.platform === 'win32' && LOCALAPPDATA ? pathsIn(join(LOCALAPPDATA, 'Packages')) : [])
    .filter((folder) => basename(folder).startsWith('Claude_'))
    .map((folder) => configIn(join(folder, 'LocalCache', 'Roaming')))
  return packaged.find((path) => existsSync(path)) ?? configIn(appData(machine))
}
