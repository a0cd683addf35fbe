// The lines of the CLI's stdout that mean something to us. Any other is passed on raw.
import * as z from 'zod'
import { contentSchema } from '../content.js'
import { jsonObject } from '../json.js'
import { modelUsageSchema } from './usage.js'

const parent_tool_use_id = z.string().nullish()
const optionalText = z.string().optional().catch(undefined)
const ruleSchema = z.object({ toolName: z.string(), ruleContent: z.string().optional() })

const system = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.object({ type: z.literal('system'), subtype: z.literal(name), ...shape })

const resultSchema = z.object({
  type: z.literal('result'),
  subtype: z.string(),
  is_error: z.boolean(),
  terminal_reason: z.string().nullish(),
  api_error: z.unknown().optional(),
  api_error_status: z.number().nullish(),
  result: z.string().nullish(),
  errors: z.array(z.string()).optional().catch(undefined),
  structured_output: z.unknown().optional(),
  local_command: z.unknown().optional(),
  prompt_ending: z.unknown().optional(),
  num_turns: z.number().optional(),
  origin: z.unknown().optional(),
  user_message_uuids: z.array(z.string()).nullish(),
  permission_denials: z
    .array(z.object({ tool_use_id: z.string(), tool_name: z.string(), tool_input: jsonObject.catch({}) }))
    .default([]),
  modelUsage: modelUsageSchema.optional().catch(undefined),
  model_usage_since_last_result: modelUsageSchema.optional().catch(undefined),
})

export const wireSchema = z.discriminatedUnion('type', [
  resultSchema,
  z.object({
    type: z.literal('stream_event'),
    parent_tool_use_id,
    event: z.object({
      type: optionalText,
      delta: z.object({ text: optionalText, stop_reason: optionalText }).optional(),
    }),
  }),
  z.object({
    type: z.enum(['assistant', 'user']),
    parent_tool_use_id,
    message: z.object({ id: optionalText, model: optionalText, content: contentSchema }),
    tool_use_result: z.object({ worktreePath: optionalText, restoredCwd: optionalText }).optional().catch(undefined),
    local_command_outcome: z.object({ kind: z.string() }).optional().catch(undefined),
    tool_result_meta: z
      .array(z.object({ id: z.string(), permission_decision: z.object({ decision: z.string() }).nullish() }))
      .catch([]),
  }),
  z.object({ type: z.literal('command_lifecycle'), command_uuid: z.string(), state: z.string() }),
  z.object({
    type: z.literal('control_request'),
    request_id: z.string(),
    request: z.object({
      subtype: z.string(),
      tool_name: z.string().default(''),
      input: jsonObject.default({}),
      agent_id: optionalText,
      decision_reason: optionalText,
      decision_reason_type: optionalText,
      permission_suggestions: z
        .array(z.object({ behavior: optionalText, rules: z.array(ruleSchema).optional() }))
        .catch([]),
    }),
  }),
  z.object({ type: z.literal('control_cancel_request'), request_id: z.string() }),
  z.object({
    type: z.literal('control_response'),
    response: z.object({ request_id: z.string(), response: jsonObject.nullish(), error: z.string().optional() }),
  }),
  z.discriminatedUnion('subtype', [
    system('init', {
      session_id: z.string(),
      cwd: z.string(),
      permissionMode: optionalText,
      mcp_servers: z.array(z.object({ name: z.string(), status: z.string() })).catch([]),
    }),
    system('status', { permissionMode: optionalText }),
    system('session_state_changed', { state: z.string() }),
    system('task_notification', {
      task_id: z.string().catch(''),
      status: z.string(),
      summary: z.string().catch(''),
      failure: z.unknown().optional(),
    }),
    system('api_retry', { attempt: z.number(), error: z.string().catch('unknown') }),
    system('background_tasks_changed', {
      tasks: z.array(
        z.object({ task_id: z.string().catch(''), task_type: optionalText, description: z.string().catch('task') }),
      ),
    }),
  ]),
])

export type WireEvent = z.infer<typeof wireSchema>
export type SystemEvent = Extract<WireEvent, { type: 'system' }>
export type WireResult = z.infer<typeof resultSchema>
