import { sessionSettingsSchema } from '@sluice-mcp/claude-process'
import * as z from 'zod'

const { shape } = sessionSettingsSchema

/** The arguments of every tool that starts a process. There are no raw flags or settings among them. */
const plainShape = {
  prompt: z.string().optional(),
  cwd: z.string().optional(),
  name: shape.name,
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

export type StartOptions = z.infer<z.ZodObject<typeof plainShape>>

const DESCRIPTIONS: Record<keyof StartOptions, string> = {
  prompt: 'First message',
  cwd: "Project folder's full path",
  name: 'Title in lists',
  model: 'E.g. sonnet',
  effort: 'Of reasoning',
  permissionMode: 'default asks',
  allowedTools: 'Rules to approve, e.g. Edit',
  disallowedTools: 'Rules to refuse, e.g. Bash(git push *)',
  systemPrompt: 'Replaces the default',
  appendSystemPrompt: 'Adds to it',
  mcpServers: 'Name to {type,url,headers}',
  worktree: 'Name of a git worktree to make from HEAD; one per session',
  maxTurns: 'Model calls per message',
  maxBudgetUsd: 'For the session',
  jsonSchema: 'Form of the answer',
}

export const startShape = Object.fromEntries(
  Object.entries(plainShape).map(([name, schema]) => [name, schema.describe(DESCRIPTIONS[name as keyof StartOptions])]),
) as typeof plainShape

/** The descriptions would cost as much again in each of these tools. */
export const continueShape = { sessionId: z.string(), ...plainShape }
