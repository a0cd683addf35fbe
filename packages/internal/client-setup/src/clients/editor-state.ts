// Cursor and VS Code keep their switches in SQLite files. Node 20 has no SQLite, and the editor holds the files open,
// but a row's value lies right after its key. A row that was replaced may be found too, which errs on the safe side.
import { closeSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { attempt, pathsIn, readSettings } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { type Rule, whole } from '../rules/rule.js'

const CHUNK_BYTES = 2 ** 22
const VALUE_BYTES = 2 ** 13

export interface Storage {
  folder: string
  project?: string
}

/** The editor's own storage, and that of each local folder it has opened. */
export function storagesOf(user: string): Storage[] {
  const workspaces = pathsIn(join(user, 'workspaceStorage')).map((folder) => {
    const uri = readSettings(join(folder, 'workspace.json'), z.object({ folder: z.string().default('') })).folder
    return { folder, project: uri.startsWith('file:///') ? fileURLToPath(uri) : undefined }
  })
  return [{ folder: join(user, 'globalStorage') }, ...workspaces]
}

/** `disabled` finds the names of servers in the list that is stored under `key`. */
export function switchRule({ folder, project }: Storage, key: string, disabled: RegExp): Rule {
  const file = join(folder, 'state.vscdb')
  const lists = [file, `${file}-wal`].flatMap((path) => attempt(path, () => listsAfter(path, key)) ?? [])
  const servers = new Set([...lists.join('\n').matchAll(disabled)].map(([, name]) => name))
  const says = `it has been switched off${project ? ` in ${project}` : ''}`
  return { effect: 'doubt', says, file, project, tools: whole((server) => servers.has(server)) }
}

function listsAfter(file: string, key: string): string[] {
  const lists: string[] = []
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES + VALUE_BYTES)
  const descriptor = openSync(file, 'r')
  try {
    for (let position = 0; ; position += CHUNK_BYTES) {
      const chunk = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, position))
      for (let at = chunk.indexOf(`${key}[`); at >= 0; at = chunk.indexOf(`${key}[`, at + 1)) {
        lists.push(chunk.toString('utf8', at + key.length, at + VALUE_BYTES).split(/\p{Cc}/u, 1)[0] ?? '')
      }
      if (chunk.length < buffer.length) return lists
    }
  } finally {
    closeSync(descriptor)
  }
}
