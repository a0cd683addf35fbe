import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import type { Sandbox, ServerEntry } from '@sluice-mcp/test-kit'

export const SLOP_PACKAGE = { '@standardbeagle/slop-mcp': '0.15.0' }

/** Writes slop-mcp's config into the sandbox's project, and gives the command that serves it from there. */
export function slopCommand(peers: string, sandbox: Sandbox, servers: Record<string, ServerEntry>): ServerEntry {
  const quoted = (...words: string[]): string => words.map((word) => JSON.stringify(word)).join(' ')
  const blocks = Object.entries(servers).map(
    ([name, { command, args }]) =>
      `mcp ${quoted(name)} {\n  command ${quoted(command)}\n  args ${quoted(...args)}\n}\n`,
  )
  sandbox.write('project/.slop-mcp.kdl', blocks.join(''))

  const system = process.platform === 'win32' ? 'windows' : process.platform
  const name = `slop-mcp-${system}-${process.arch === 'x64' ? 'amd64' : process.arch}${system === 'windows' ? '.exe' : ''}`
  const command = join(peers, 'node_modules/@standardbeagle/slop-mcp/binaries', name)
  chmodSync(command, 0o755)
  return { command, args: ['serve'] }
}
