// With `--keep-running`, the sessions live in a host process. A controller opens a connection to it for each call.
import { createHash } from 'node:crypto'
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { findStore } from '@sluice-mcp/claude-process'
import { readJsonFile } from '@sluice-mcp/user-files'
import * as z from 'zod'
import type { Settings } from '../settings.js'
import { FORMAT, statePath } from '../state/state-files.js'

export type Message =
  // To the host.
  | { type: 'call'; tool: string; args: unknown; settings: Settings; versionsDiffer: boolean }
  | { type: 'cancel'; reason: string | undefined }
  // From the host.
  | { type: 'progress'; message: string }
  | { type: 'leaving' }
  | { type: 'answer'; result: CallToolResult }

const recordSchema = z.object({
  format: z.literal(FORMAT),
  pid: z.int(),
  version: z.string().optional(),
  socket: z.string(),
  callerSecret: z.string(),
  daemonSecret: z.string(),
})

/** Controllers share a host only if they allow the same, so none can steer a session that it could not have started. */
export function hostRecordPath({ env, depth, allowCommands, allowRules, folders }: Settings): string {
  const identity = [FORMAT, findStore({ env }).folder, depth, allowCommands, allowRules.toSorted(), folders?.toSorted()]
  const key = createHash('sha256').update(JSON.stringify(identity)).digest('hex')
  return statePath('hosts', `${key.slice(0, 32)}.json`)
}

export function readHostRecord(path: string): z.infer<typeof recordSchema> | undefined {
  return readJsonFile(path, recordSchema.optional().catch(undefined))
}
