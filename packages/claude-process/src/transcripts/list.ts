import { workingFolder } from '../cli/spawn.js'
import { refuseUnknown } from '../known-options.js'
import { isInside } from '../paths.js'
import type { StoreOptions } from '../store/location.js'
import { projectName, type TranscriptFile, transcriptFile, transcriptFiles } from './files.js'
import { type OpenFile, withFile } from './lines.js'
import { summarize, type TranscriptSummary } from './summary.js'
import { createTimeSlicer } from './time-slicer.js'

export interface TranscriptFilter extends StoreOptions {
  /** One project. By default, all. */
  cwd?: string
  /** Only projects in or below these folders, given as real paths. */
  below?: string[]
  signal?: AbortSignal
}

interface ListOptions extends TranscriptFilter {
  limit?: number
  offset?: number
}

interface Selection {
  files: TranscriptFile[]
  /** The file's summary, unless its records show that it lies outside the filter. */
  admit(found: TranscriptFile, file: OpenFile): TranscriptSummary | undefined
}

export function selectTranscripts(filter: TranscriptFilter): Selection {
  const cwd = filter.cwd === undefined ? undefined : workingFolder(filter)
  function admit(found: TranscriptFile, file: OpenFile): TranscriptSummary | undefined {
    const summary = summarize(found, file)
    const ran = summary.cwd
    if (ran === undefined) return undefined
    const isOtherProject =
      cwd !== undefined && ran.normalize() !== cwd.normalize() && projectName(ran) === found.project
    return isOtherProject || filter.below?.every((folder) => !isInside(folder, ran)) ? undefined : summary
  }
  return { files: transcriptFiles({ env: filter.env }, cwd), admit }
}

/** The CLI clears out old transcripts at any time. */
export function ignoreVanished(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error
}

/** Newest first. */
export async function listTranscripts(options: ListOptions = {}): Promise<TranscriptSummary[]> {
  refuseUnknown(options, ['cwd', 'below', 'env', 'signal', 'limit', 'offset'])
  const { limit = Infinity, offset = 0 } = options
  const slicer = createTimeSlicer(options.signal)
  const { files, admit } = selectTranscripts(options)
  const summaries: TranscriptSummary[] = []
  for (const found of files) {
    if (summaries.length >= offset + limit) break
    if (slicer.due()) await slicer.pause()
    const summary = await withFile(found, (file) => admit(found, file)).catch(ignoreVanished)
    if (summary) summaries.push(summary)
  }
  return summaries.slice(offset)
}

export async function describeTranscript(sessionId: string, options: StoreOptions = {}): Promise<TranscriptSummary> {
  const found = transcriptFile(sessionId, options)
  return withFile(found, (file) => summarize(found, file))
}
