import { join, sep } from 'node:path'
import { ClaudeError } from '../error.js'
import { statIfAny } from '../paths.js'
import { findStore, namesIn, type StoreOptions } from '../store/location.js'

export interface TranscriptFile {
  sessionId: string
  path: string
  /** The name of its folder below `projects`. */
  project: string
  bytes: number
  modifiedMs: number
}

const SESSION_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i
const EXTENSION = '.jsonl'
const LONGEST_NAME = 200

/** The CLI's name for a project's folder. It is lossy: `Dự án` and `Dữ án` get the same one. */
export function projectName(cwd: string): string {
  const path = process.platform === 'darwin' ? cwd.normalize() : cwd
  const name = path.replace(/[^a-zA-Z0-9]/g, '-')
  if (name.length <= LONGEST_NAME) return name
  const hash = path.split('').reduce((sum, unit) => (sum * 31 + unit.charCodeAt(0)) | 0, 0)
  return `${name.slice(0, LONGEST_NAME)}-${Math.abs(hash).toString(36)}`
}

function statFile(root: string, project: string, sessionId: string): TranscriptFile[] {
  const path = join(root, project, sessionId + EXTENSION)
  const stats = statIfAny(path)
  return stats?.isFile() ? [{ sessionId, path, project, bytes: stats.size, modifiedMs: stats.mtimeMs }] : []
}

/** How the name of every project below a folder starts. */
export const projectPrefix = (folder: string): string => projectName(folder + sep).slice(0, LONGEST_NAME)

const projectsFolder = (options: StoreOptions): string => join(findStore(options).folder, 'projects')
const newestFirst = (a: TranscriptFile, b: TranscriptFile): number => b.modifiedMs - a.modifiedMs

/** The transcripts of the projects with these names. Newest first. */
export function transcriptFiles(options: StoreOptions, isWanted: (project: string) => boolean): TranscriptFile[] {
  const root = projectsFolder(options)
  const filesOf = (project: string): TranscriptFile[] =>
    namesIn(join(root, project)).flatMap((name) => {
      const sessionId = name.slice(0, -EXTENSION.length)
      return name.endsWith(EXTENSION) && SESSION_ID.test(sessionId) ? statFile(root, project, sessionId) : []
    })
  return namesIn(root).filter(isWanted).flatMap(filesOf).sort(newestFirst)
}

export function transcriptFile(sessionId: string, options: StoreOptions): TranscriptFile {
  if (!SESSION_ID.test(sessionId)) throw new ClaudeError('BAD_OPTION', `sessionId must be a UUID, not "${sessionId}".`)
  const root = projectsFolder(options)
  const [file] = namesIn(root)
    .flatMap((project) => statFile(root, project, sessionId.toLowerCase()))
    .sort(newestFirst)
  if (!file) throw new ClaudeError('UNKNOWN_SESSION', `No transcript of session ${sessionId} is in ${root}.`)
  return file
}
