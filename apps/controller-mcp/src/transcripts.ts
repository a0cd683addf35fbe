import { listTranscripts, type TranscriptFilter, type TranscriptSummary } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { ControllerError } from './error.js'
import { allowedFolder } from './policy/folders.js'
import { readRecords } from './state/session-records.js'
import type { ToolContext } from './tool.js'

/** The arguments that choose among transcripts. */
export const filterShape = {
  cwd: z.string().optional(),
  since: z.string().optional().describe('ISO date'),
  until: z.string().optional(),
}

/** One project, or all that are allowed. */
export const transcriptFilter = (
  { settings, signal }: ToolContext,
  { cwd, since, until }: z.infer<z.ZodObject<typeof filterShape>>,
): TranscriptFilter => ({
  cwd: cwd === undefined ? undefined : allowedFolder(settings, cwd),
  below: settings.folders,
  since: parseTime('since', since),
  until: parseTime('until', until),
  env: settings.env,
  signal,
})

// With seconds or without.
const timeSchema = z.union([null, -1].map((precision) => z.iso.datetime({ offset: true, local: true, precision })))

/** A bare date is a whole local day: `since` is its start, and `until` its end. */
function parseTime(name: 'since' | 'until', text: string | undefined): Date | undefined {
  if (text === undefined) return undefined
  if (z.iso.date().safeParse(text).success) return new Date(`${text}T${name === 'since' ? '00' : '24'}:00`)
  if (timeSchema.safeParse(text).success) return new Date(text)
  throw new ControllerError('BAD_ARGUMENT', `${name} must be like 2025-03-31 or 2025-03-31T14:30, not "${text}".`)
}

export async function transcriptPage(
  context: ToolContext,
  filter: TranscriptFilter,
  { limit = 20, offset }: { limit?: number; offset?: number },
): Promise<{ transcripts: object[]; more?: true }> {
  const found = await listTranscripts({ ...filter, limit: limit + 1, offset })
  const marked = await markCutTurns(found.slice(0, limit), context)
  const transcripts = marked.map((one) => (one.cwd === filter.cwd ? { ...one, cwd: undefined } : one))
  return { transcripts, more: found.length > limit || undefined }
}

/** Marks the sessions that a controller was running, and that ended in mid-turn. */
export async function markCutTurns<Summary extends TranscriptSummary>(
  summaries: Summary[],
  { table, settings }: ToolContext,
): Promise<Summary[]> {
  const records = await readRecords(summaries.map(({ sessionId }) => sessionId))
  const cut = new Set(records.filter(({ working }) => working).map(({ sessionId }) => sessionId))
  if (cut.size === 0) return summaries
  for (const { sessionId } of await table.liveSessions(settings)) cut.delete(sessionId)
  return summaries.map((summary) => (cut.has(summary.sessionId) ? { ...summary, turnCut: true } : summary))
}
