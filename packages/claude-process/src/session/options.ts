import * as z from 'zod'
import type { SpawnOptions } from '../cli/spawn.js'
import { ClaudeError } from '../error.js'
import { jsonObject } from '../json.js'
import { refuseUnknown } from '../known-options.js'
import type { RequestHandler } from './approvals.js'
import { type OutputSchema, toJsonSchema } from './output-schema.js'

const toolNames = z.array(z.string().trim().min(1))

export const sessionSettingsSchema = z.object({
  /** Its title in Claude Code's lists. */
  name: z.string().trim().min(1).max(200).optional(),
  model: z
    .string()
    .regex(/^\w\S*$/, 'Expected a model name, such as sonnet')
    .optional(),
  effort: z.enum(['low', 'medium', 'high', 'xhigh', 'max']).optional(),
  /** `default` asks, whatever mode the user's settings name. */
  permissionMode: z.enum(['default', 'plan', 'acceptEdits', 'dontAsk', 'auto', 'bypassPermissions']).optional(),
  /** The built-in tools on offer: `[]` for none. */
  tools: toolNames.optional(),
  /** Permission rules, such as `Bash(git *)`, or `mcp__name` for all tools of a server. */
  allowedTools: toolNames.optional(),
  disallowedTools: toolNames.optional(),
  systemPrompt: z.string().optional(),
  appendSystemPrompt: z.string().optional(),
  mcpServers: z.record(z.string(), z.looseObject({})).optional(),
  /** Leaves out every server that `mcpServers` does not name. */
  strictMcp: z.boolean().optional(),
  /** Claude Code settings for this session alone. */
  settings: z
    .looseObject({
      permissions: z.looseObject({ deny: toolNames.optional(), ask: toolNames.optional() }).optional(),
      worktree: z.looseObject({}).optional(),
    })
    .optional(),
  /** Loads the folder's hooks, settings, `.mcp.json` and `CLAUDE.md`. By default, only if the user trusts it. */
  projectSettings: z.boolean().optional(),
  worktree: z
    .string()
    .regex(/^(?!.*\.\.)\w[\w.-]{0,63}$/, 'Expected a name of letters, digits, ".", "_" and "-"')
    .optional(),
  /** For each message. */
  maxTurns: z.int().positive().optional(),
  maxBudgetUsd: z.number().positive().optional(),
  /** Of a failed API call. The CLI's own ten take about three minutes. */
  maxRetries: z.int().nonnegative().optional(),
  jsonSchema: jsonObject.optional(),
  /** The session to continue: under its own id, or with `fork` under a new one. */
  resume: z.guid().optional(),
  fork: z.boolean().optional(),
  /** `false` writes no transcript. */
  persist: z.boolean().optional(),
  /** No `/command` and no `@file` in a prompt is interpreted. */
  plainText: z.boolean().optional(),
  /** Nobody will answer: whatever needs approval is denied. */
  unattended: z.boolean().optional(),
})

export type SessionSettings = z.infer<typeof sessionSettingsSchema>

export interface SessionOptions<Output = unknown> extends Omit<SessionSettings, 'jsonSchema'>, SpawnOptions {
  /** The form of the answer. */
  jsonSchema?: OutputSchema<Output>
  /** Answers permission requests, questions and plans. */
  onRequest?: RequestHandler
}

export function checkSettings(options: SessionOptions): SessionSettings {
  refuseUnknown(options, ['cwd', 'env', 'onRequest', ...Object.keys(sessionSettingsSchema.shape)])
  const jsonSchema = options.jsonSchema && toJsonSchema(options.jsonSchema)
  const { data, error } = sessionSettingsSchema.safeParse({ ...options, jsonSchema })
  if (error) throw new ClaudeError('BAD_OPTION', z.prettifyError(error), { cause: error })
  return data
}

const MAX_PROMPT_LENGTH = 4_000_000

export function checkPrompt(prompt: string): void {
  if (!prompt.trim()) throw new ClaudeError('BAD_OPTION', 'The prompt is empty.')
  if (prompt.length > MAX_PROMPT_LENGTH) {
    throw new ClaudeError('BAD_OPTION', `The prompt has ${prompt.length} characters; ${MAX_PROMPT_LENGTH} is the most.`)
  }
}
