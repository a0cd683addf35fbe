// The lines of the CLI's stdout that mean something to us. Any other is passed on raw.
import * as z from 'zod'
import { contentSchema } from '../content.js'
import { jsonObject } from '../json.js'

const parent_tool_use_id = z.string().nullish()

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
  num_turns: z.number().optional(),
  origin: z.unknown().optional(),
  user_message_uuids: z.array(z.string()).nullish(),
  permission_denials: z
    .array(z.object({ tool_use_id: z.string(), tool_name: z.string(), tool_input: jsonObject.catch({}) }))
    .default([]),
  total_cost_usd: z.number().catch(0),
  model_usage_since_last_result: z
    .record(z.string(), z.object({ costUSD: z.number() }))
    .optional()
    .catch(undefined),
})

export const wireSchema = z.discriminatedUnion('type', [
  resultSchema,
  z.object({
    type: z.literal('stream_event'),
    parent_tool_use_id,
    event: z.object({ delta: z.object({ text: z.string().optional() }).optional() }),
  }),
  z.object({
    type: z.enum(['assistant', 'user']),
    parent_tool_use_id,
    message: z.object({ content: contentSchema }),
    tool_result_meta: z
      .array(z.object({ id: z.string(), permission_decision: z.object({ decision: z.string() }).nullish() }))
      .catch([]),
  }),
  z.object({ type: z.literal('command_lifecycle'), command_uuid: z.string(), state: z.string() }),
  z.object({
    type: z.literal('control_request'),
    request_id: z.string(),
    request: z.object({ subtype: z.string(), tool_name: z.string().default(''), input: jsonObject.default({}) }),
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
      mcp_servers: z.array(z.object({ name: z.string(), status: z.string() })).catch([]),
    }),
    system('session_state_changed', { state: z.string() }),
    system('task_notification', { status: z.string(), summary: z.string().catch(''), failure: z.unknown().optional() }),
    system('api_retry', { attempt: z.number(), error: z.string().catch('unknown') }),
    system('background_tasks_changed', { tasks: z.array(z.object({ description: z.string().catch('task') })) }),
  ]),
])

export type WireEvent = z.infer<typeof wireSchema>
export type WireResult = z.infer<typeof resultSchema>
