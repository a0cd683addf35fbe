import { existsSync } from 'node:fs'
import { checkPrompt, describeTranscript } from '@sluice-mcp/claude-process'
import { checkMessage, confine } from '../policy/commands.js'
import { allowedFolder } from '../policy/folders.js'
import { readRecord } from '../state/session-records.js'
import type { ToolContext } from '../tool.js'
import { limitsFor } from './limits.js'
import { mentionNote, trustNote } from './notes.js'
import type { Origin, OwnProcess } from './own-process.js'
import type { StartOptions } from './start-options.js'
import { chooseWorkplace, type Source, startingPoint } from './workplace.js'

type StartArguments = StartOptions & { unattended?: boolean }

interface Started {
  own: OwnProcess
  /** What the caller would not expect of this start. */
  note: string | undefined
}

/** Starts the process, but sends it nothing. */
export async function startProcess(args: StartArguments, context: ToolContext, source?: Source): Promise<Started> {
  const { prompt, ...given } = args
  const { settings, table } = context
  if (prompt !== undefined) {
    checkPrompt(prompt)
    checkMessage(settings, prompt)
  }
  const { cwd, worktree } = chooseWorkplace(given, source, settings)
  const reusesWorktree = given.worktree !== undefined && worktree !== undefined && existsSync(worktree)
  const limits = limitsFor(given, source?.record)
  const isResume = source !== undefined && !source.fork
  const name = given.name ?? (isResume ? undefined : given.worktree)
  const options = confine(settings, { ...given, ...limits, name, cwd, resume: source?.sessionId, fork: source?.fork })
  const origin = {
    ...inheritedFrom(source, name),
    // A worktree knows its own base.
    ...(!worktree && (await startingPoint(cwd, source?.record, limits, settings))),
    folder: worktree ?? cwd,
    limits,
  }

  const own = await table.start({ options, origin, exclusiveFolder: worktree }, settings)
  if (prompt !== undefined) own.nameAfter(prompt)
  const notes = [trustNote(own.session), mentionNote(own.session, prompt)]
  if (reusesWorktree) notes.push('That worktree was there already, with its own base and changes.')
  return { own, note: notes.filter(Boolean).join(' ') || undefined }
}

function inheritedFrom(source: Source | undefined, name: string | undefined): Pick<Origin, 'processIds' | 'name'> {
  return {
    processIds: source?.record && !source.fork ? source.record.processIds : [],
    name: name ?? source?.record?.name ?? source?.title,
  }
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
