import { listTranscripts, type TranscriptFilter, type TranscriptSummary } from '@sluice-mcp/claude-process'
import { allowedFolder } from './policy/folders.js'
import type { ToolContext } from './tool.js'

/** One project, or all that are allowed. */
export const transcriptFilter = ({ settings, signal }: ToolContext, cwd: string | undefined): TranscriptFilter => ({
  cwd: cwd === undefined ? undefined : allowedFolder(settings, cwd),
  below: settings.folders,
  env: settings.env,
  signal,
})

export async function transcriptPage(
  filter: TranscriptFilter,
  { limit = 20, offset }: { limit?: number; offset?: number },
): Promise<{ transcripts: Partial<TranscriptSummary>[]; more?: true }> {
  const found = await listTranscripts({ ...filter, limit: limit + 1, offset })
  const transcripts = found.slice(0, limit).map((one) => (one.cwd === filter.cwd ? { ...one, cwd: undefined } : one))
  return { transcripts, more: found.length > limit || undefined }
}
