import { checkPrompt, describeTranscript, sessionSettingsSchema } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { checkMessage, confine } from '../policy/commands.js'
import { allowedFolder } from '../policy/folders.js'
import type { ToolContext } from '../tool.js'
import type { OwnProcess } from './process-table.js'
import { trustNote } from './report.js'

const { shape } = sessionSettingsSchema

/** The arguments of every tool that starts a process. There are no raw flags or settings among them. */
export const startShape = {
  prompt: z.string().optional(),
  cwd: z.string().optional(),
  model: shape.model,
  effort: shape.effort,
  permissionMode: shape.permissionMode,
  allowedTools: shape.allowedTools,
  disallowedTools: shape.disallowedTools,
  systemPrompt: shape.systemPrompt,
  appendSystemPrompt: shape.appendSystemPrompt,
  mcpServers: shape.mcpServers,
  worktree: shape.worktree,
  maxTurns: shape.maxTurns,
  maxBudgetUsd: shape.maxBudgetUsd,
  jsonSchema: shape.jsonSchema,
}

export const continueShape = { sessionId: z.string(), ...startShape }

type StartArguments = z.infer<z.ZodObject<typeof startShape>> & {
  resume?: string
  fork?: boolean
  unattended?: boolean
}

export async function startProcess(
  { prompt, cwd, ...options }: StartArguments,
  { settings, table }: ToolContext,
): Promise<OwnProcess> {
  if (prompt !== undefined) {
    checkPrompt(prompt)
    checkMessage(settings, prompt)
  }
  return table.start(confine(settings, { ...options, cwd: allowedFolder(settings, cwd) }))
}

export async function openSession(args: StartArguments, context: ToolContext): Promise<object> {
  const { processId, session } = await startProcess(args, context)
  const messageId = args.prompt === undefined ? undefined : session.send(args.prompt)
  const { sessionId, status } = session.state
  return { processId, pid: session.pid, sessionId, status, messageId, note: trustNote(session) }
}

/** By default a session goes on in the folder where it ran. */
export async function continueSession(
  args: StartArguments & { sessionId: string },
  context: ToolContext,
): Promise<object> {
  const { sessionId, ...options } = args
  const transcript = await describeTranscript(sessionId, { env: context.settings.env })
  const home = allowedFolder(context.settings, transcript.cwd)
  return openSession({ ...options, cwd: options.cwd ?? home, resume: transcript.sessionId.toLowerCase() }, context)
}
