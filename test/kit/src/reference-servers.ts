import { installed } from './bins.js'

export interface ServerEntry {
  command: string
  args: string[]
  env?: Record<string, string>
}

const reference = (name: string, ...args: string[]): ServerEntry => ({
  command: process.execPath,
  args: [installed(`@modelcontextprotocol/server-${name}/dist/index.js`), ...args],
})

/** `mcpServers` entries for the protocol's reference servers. */
export const referenceServers = {
  memory: (file: string): ServerEntry => ({ ...reference('memory'), env: { MEMORY_FILE_PATH: file } }),
  filesystem: (folder: string): ServerEntry => reference('filesystem', folder),
  everything: (): ServerEntry => reference('everything'),
  thinking: (): ServerEntry => reference('sequential-thinking'),
}
