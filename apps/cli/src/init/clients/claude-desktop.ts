import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pathsIn } from '@sluice-mcp/user-files'
import { type Client, readSite } from '../client.js'
import { appData } from '../machine.js'

export const claudeDesktop: Client = {
  id: 'claude-desktop',
  title: 'Claude Desktop',
  dialect: 'plain',
  caveat: 'the tools that you blocked or set to ask in its window',
  read(machine) {
    const configIn = (folder: string): string => join(folder, 'Claude', 'claude_desktop_config.json')
    // The packaged app for Windows sees a private copy of the usual folder.
    const { LOCALAPPDATA } = machine.env
    const packaged = (machine.platform === 'win32' && LOCALAPPDATA ? pathsIn(join(LOCALAPPDATA, 'Packages')) : [])
      .filter((folder) => basename(folder).startsWith('Claude_'))
      .map((folder) => configIn(join(folder, 'LocalCache', 'Roaming')))
    const file = packaged.find((path) => existsSync(path)) ?? configIn(appData(machine))
    return { sites: [readSite(file, 'mcpServers')], rules: () => [], showsLogins: false }
  },
}
