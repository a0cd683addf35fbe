import { workingFolder } from '../cli/spawn.js'
import { ClaudeError } from '../error.js'
import { isInProject, worktreesOf } from '../git/worktree.js'
import { refuseUnknown } from '../known-options.js'
import { isInside } from '../paths.js'
import type { StoreOptions } from '../store/location.js'
import { projectName, projectPrefix, type TranscriptFile, transcriptFile, transcriptFiles } from './files.js'
import { type OpenFile, withFile } from './lines.js'
import { summarize, type TranscriptSummary } from './summary.js'
import { createTimeSlicer } from './time-slicer.js'

export interface TranscriptFilter extends StoreOptions {
  /** One project, with the worktrees that Claude Code made of it. By default, all. */
  cwd?: string
  /** Only projects in or below these folders, given as real paths. */
  below?: string[]
  /** Only conversations last changed at or after `since`, and before `until`. */
  since?: Date
  until?: Date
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

export const FILTER_OPTIONS = ['cwd', 'below', 'since', 'until', 'env', 'signal']

export function selectTranscripts(filter: TranscriptFilter): Selection {
  const project = filter.cwd === undefined ? EVERY_PROJECT : projectAt(workingFolder(filter))
  const [since, until] = [timeOf('since', filter.since) ?? -Infinity, timeOf('until', filter.until) ?? Infinity]
  function admit(found: TranscriptFile, file: OpenFile): TranscriptSummary | undefined {
    const summary = summarize(found, file)
    const ran = summary.cwd
    if (ran === undefined) return undefined
    // Several folders can share one name below `projects`.
    const isOtherProject = !project.holds(ran) && projectName(ran) === found.project
    return isOtherProject || filter.below?.every((folder) => !isInside(folder, ran)) ? undefined : summary
  }
  const files = transcriptFiles({ env: filter.env }, project.mayBeNamed)
  return { files: files.filter(({ modifiedMs }) => modifiedMs >= since && modifiedMs < until), admit }
}

interface Project {
  /** By the name of a folder below `projects`. */
  mayBeNamed(name: string): boolean
  /** By the folder in which a session ran. */
  holds(cwd: string): boolean
}

const EVERY_PROJECT: Project = { mayBeNamed: () => true, holds: () => true }

function projectAt(cwd: string): Project {
  const worktrees = worktreesOf(cwd)
  const prefix = worktrees && projectPrefix(worktrees)
  const ownName = projectName(cwd)
  return {
    mayBeNamed: (name) => name === ownName || (prefix !== undefined && name.startsWith(prefix)),
    holds: (ran) => isInProject(ran, cwd, worktrees),
  }
}

function timeOf(name: string, date: Date | undefined): number | undefined {
  if (date === undefined || (date instanceof Date && !Number.isNaN(date.getTime()))) return date?.getTime()
  throw new ClaudeError('BAD_OPTION', `${name} must be a valid Date, not ${date}.`)
}

/** The CLI clears out old transcripts at any time. */
export function ignoreVanished(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error
}

/** Newest first. */
export async function listTranscripts(options: ListOptions = {}): Promise<TranscriptSummary[]> {
  refuseUnknown(options, [...FILTER_OPTIONS, 'limit', 'offset'])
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
