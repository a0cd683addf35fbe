import { isDeepStrictEqual } from 'node:util'
import { memberText, removeMember, setMember, valueIn } from '@sluice-mcp/user-files'

export interface ServerEntry {
  command: string
  args: string[]
  env?: Record<string, string>
}

/** The text with this server under `mcpServers`. Every other byte stays, and so do fields the user added to it. */
export function withServer(text: string, name: string, entry: ServerEntry): string {
  const path = ['mcpServers', name]
  const old = structuredClone(valueIn(memberText(text, path) ?? '{}') ?? {}) as Partial<ServerEntry>
  const merged = { ...old, ...entry, ...(old.env && { env: { ...old.env, ...entry.env } }) }
  return isDeepStrictEqual(merged, old) ? text : setMember(text, path, merged)
}

export const withoutServer = (text: string, name: string): string => removeMember(text, ['mcpServers', name])
