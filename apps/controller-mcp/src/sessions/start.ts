import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { checkPrompt, describeTranscript, findBase, findWorktree, takeSnapshot } from '@sluice-mcp/claude-process'
import { ControllerError } from '../error.js'
import { checkMessage, confine } from '../policy/commands.js'
import { allowedFolder, projectFolder } from '../policy/folders.js'
import type { Settings } from '../settings.js'
import { readRecord, type SessionLimits, type SessionRecord } from '../state/session-records.js'
import type { ToolContext } from '../tool.js'
import { limitsFor } from './limits.js'
import type { OwnProcess } from './own-process.js'
import { mentionNote, trustNote } from './report.js'
import type { StartOptions } from './start-options.js'

type StartArguments = StartOptions & { unattended?: boolean }

/** The session that a process resumes or forks. */
interface Source {
  sessionId: string
  fork: boolean
  /** Where it ran. */
  folder: string
  title: string | undefined
  record: SessionRecord | undefined
}

interface Started {
  own: OwnProcess
  /** What the caller would not expect of this start. */
  note: string | undefined
}

/** Starts the process, but sends it nothing. */
export async function startProcess(args: StartArguments, context: ToolContext, source?: Source): Promise<Started> {
  const { prompt, cwd: givenCwd, ...given } = args
  const { settings, table } = context
  if (prompt !== undefined) {
    checkPrompt(prompt)
    checkMessage(settings, prompt)
  }
  const cwd = projectFolder(settings, givenCwd, source?.folder)
  if (source && givenCwd === undefined && !existsSync(cwd)) {
    throw new ControllerError('BAD_ARGUMENT', `The session's folder ${cwd} is gone. Give another as cwd.`)
  }
  const named = given.worktree && findWorktree(cwd, given.worktree)?.path
  const worktree = named || (source && worktreeReturnedTo(source, givenCwd))
  const folder = worktree ? allowedFolder(settings, worktree) : cwd
  const isReused = Boolean(named && existsSync(named))
  const earlier = source?.record
  const limits = limitsFor(given, earlier)
  const name = given.name ?? (source && !source.fork ? undefined : given.worktree)
  const options = confine(settings, { ...given, ...limits, name, cwd, resume: source?.sessionId, fork: source?.fork })
  const origin = {
    processIds: earlier && !source.fork ? earlier.processIds : [],
    name: name ?? earlier?.name ?? source?.title,
    folder,
    ...(!worktree && (await startingPoint(folder, earlier, limits, settings))),
    limits,
  }
  const own = await table.start({ options, origin, exclusiveFolder: worktree }, settings)
  if (prompt !== undefined) own.nameAfter(prompt)
  const notes = [
    trustNote(own.session),
    mentionNote(own.session, prompt),
    isReused && 'That worktree was there already, with its own base and changes.',
  ]
  return { own, note: notes.filter(Boolean).join(' ') || undefined }
}

/** What a session's changes are counted from. They can still be counted from HEAD if git fails now. */
async function startingPoint(
  folder: string,
  earlier: SessionRecord | undefined,
  { disallowedTools }: SessionLimits,
  { env }: Settings,
): Promise<Pick<SessionRecord, 'base' | 'snapshot'>> {
  if (earlier?.folder === folder && earlier.base) return { base: earlier.base, snapshot: earlier.snapshot }
  const [base, snapshot] = await Promise.all([
    findBase(folder, { env }).catch(() => undefined),
    takeSnapshot(folder, { disallowedTools, env }).catch(() => undefined),
  ])
  return { base, snapshot }
}

/** The CLI takes a resumed session back into the worktree that it made for it. A fork goes there unless it has a `cwd`. */
function worktreeReturnedTo({ folder, fork }: Source, cwd: string | undefined): string | undefined {
  const isWorktree = dirname(folder).endsWith(join('.claude', 'worktrees')) && existsSync(folder)
  return isWorktree && !(fork && cwd !== undefined) ? folder : undefined
}

export async function openSession(args: StartOptions, context: ToolContext, source?: Source): Promise<object> {
  const { own, note } = await startProcess(args, context, source)
  const { processId, session, worktree } = own
  const messageId = args.prompt === undefined ? undefined : await sendFirstPrompt(own, args.prompt)
  const { sessionId, status } = session.state
  await own.save()
  return { processId, pid: session.pid, sessionId, status, messageId, worktree, note }
}

/** A caller whose prompt is refused gets no processId, so it could not end the process. */
async function sendFirstPrompt({ session }: OwnProcess, prompt: string): Promise<string> {
  try {
    return session.send(prompt)
  } catch (error) {
    await session.kill()
    throw error
  }
}

/** By default a session goes on in the folder where it ran. */
export async function continueSession(
  { sessionId, fork = false, ...options }: StartOptions & { sessionId: string; fork?: boolean },
  context: ToolContext,
): Promise<object> {
  const transcript = await describeTranscript(sessionId, { env: context.settings.env })
  const id = transcript.sessionId.toLowerCase()
  const source = {
    sessionId: id,
    fork,
    folder: allowedFolder(context.settings, transcript.cwd),
    title: transcript.title ?? transcript.preview,
    record: await readRecord(id),
  }
  return openSession(options, context, source)
}
