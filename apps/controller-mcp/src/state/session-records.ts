// One file for each session that a controller has run, so that a later controller knows its limits and its fate.
import { rmSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { describeTranscript, type Environment, sessionSettingsSchema } from '@sluice-mcp/claude-process'
import { pathsIn, readFileText, readJsonFile } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { FORMAT, statePath, stateWritten, writeState } from './state-files.js'

const limitsSchema = sessionSettingsSchema.pick({
  disallowedTools: true,
  maxTurns: true,
  maxBudgetUsd: true,
  permissionMode: true,
})

const recordSchema = z.object({
  sessionId: z.guid(),
  /** Of the processes that have run it, oldest first. */
  processIds: z.array(z.string()),
  name: z.string().optional(),
  /** Where it works: its worktree, if it has one. */
  folder: z.string(),
  /** The commit from which its changes are counted. A worktree knows its own. */
  base: z.string().optional(),
  /** The uncommitted changes that were there before it, as a git tree. */
  snapshot: z.string().optional(),
  /** These and the cost are those of its last process. */
  limits: limitsSchema,
  costUsd: z.number(),
  /** If this is set and the session is not live, its turn was cut. */
  working: z.boolean(),
})

export type SessionLimits = z.infer<typeof limitsSchema>
export type SessionRecord = z.infer<typeof recordSchema>

const fileSchema = recordSchema.extend({ format: z.literal(FORMAT) })
const fileOf = (sessionId: string): string => statePath('sessions', `${sessionId}.json`)
const recordFiles = (): string[] => pathsIn(statePath('sessions')).filter((file) => file.endsWith('.json'))

export const saveRecord = (record: SessionRecord): Promise<void> => writeState(fileOf(record.sessionId), record)

/** A record that cannot be read is an error: without it, a session would go on without its limits. */
export async function readRecord(sessionId: string): Promise<SessionRecord | undefined> {
  await stateWritten()
  return readFileText(fileOf(sessionId)) === undefined ? undefined : readJsonFile(fileOf(sessionId), fileSchema)
}

/** The records that can be read, of these sessions or of all. */
export async function readRecords(sessionIds?: string[]): Promise<SessionRecord[]> {
  await stateWritten()
  const wanted = sessionIds && new Set(sessionIds)
  return recordFiles()
    .filter((file) => wanted?.has(basename(file, '.json')) ?? true)
    .flatMap(readIfSound)
}

function readIfSound(file: string): SessionRecord[] {
  try {
    return [readJsonFile(file, fileSchema)]
  } catch {
    return []
  }
}

/** A session without a transcript cannot be resumed, so its record has no more use. */
export async function dropRecords(records: SessionRecord[], env: Environment): Promise<void> {
  for (const { sessionId } of records) {
    const error = await describeTranscript(sessionId, { env }).then(
      () => undefined,
      (error: NodeJS.ErrnoException) => error,
    )
    if (error?.code === 'UNKNOWN_SESSION') rmSync(fileOf(sessionId), { force: true })
  }
}

// Claude Code keeps transcripts this long by default.
const OLD_AFTER_MS = 30 * 24 * 3_600_000

export function dropOldRecords(env: Environment): Promise<void> {
  const isOld = (file: string): boolean =>
    (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) < Date.now() - OLD_AFTER_MS
  return dropRecords(recordFiles().filter(isOld).flatMap(readIfSound), env)
}
