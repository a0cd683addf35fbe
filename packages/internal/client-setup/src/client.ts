import type { JsonPath } from '@sluice-mcp/user-files'
import { readSettings, realPath } from '@sluice-mcp/user-files'
import * as z from 'zod'
import type { Machine } from './machine.js'
import type { Rule } from './rules/rule.js'

export type Entry = Record<string, unknown>

/** One list of servers in a client's files. Each gets a gateway and a config of its own. */
export interface ServerList {
  /** `local` is a user's own list for one project, and `project` a file in the project. */
  scope: 'user' | 'local' | 'project'
  project?: string
  file: string
  path: JsonPath
  servers: Record<string, unknown>
}

export interface Setup {
  sites: ServerList[]
  /** Read only for the client that is moved. */
  rules(): Rule[]
  /** Whether its rules name every server that it holds a login for. */
  showsLogins: boolean
}

export interface Client {
  id: string
  title: string
  /** How it reads a server's entry. */
  dialect: 'claude' | 'plain' | 'editor' | 'gemini'
  /** What it keeps where Sluice cannot look. */
  caveat?: string
  read(machine: Machine): Setup
}

export const names = z.array(z.string()).default([])
export const serversSchema = z.record(z.string(), z.unknown()).default({})

export const readServerList = (file: string, key: string, project?: string): ServerList => ({
  scope: project ? 'project' : 'user',
  project,
  file,
  path: [key],
  servers: readSettings(file, z.object({ [key]: serversSchema }))[key] ?? {},
})

/** In the home folder, a project's file is the user's own: the first mention of a file counts. */
export function onceEach<Layer extends { file: string }>(layers: Layer[]): Layer[] {
  const seen = new Set<string>()
  return layers.filter(({ file }) => seen.size < seen.add(realPath(file)).size)
}
