import type { CatalogView, Upstream } from '@sluice-mcp/catalog'
import type { ShapeSettings } from '@sluice-mcp/results'
import { type CallContext, type CatalogTool, type JsonObject, messageOf, type ToolResult } from '@sluice-mcp/wire'
import { approveCall } from '../approval/approve-call.js'
import type { CallToApprove, Route } from '../approval/call-to-approve.js'
import { warnOnce } from '../log.js'
import type { Approval, CallHooks, CallRecord } from './hooks.js'
import { readArguments } from './read-arguments.js'
import { shapeFailure, shapeOrKeep } from './shape.js'

export interface CallOptions extends CallHooks {
  /** false gives the result whole, whatever the trim rules and the budget say. */
  trim?: boolean
  /** For a call that comes from an MCP client. It may then need the user's approval. */
  route?: Route
  /** Gives the arguments, for a caller that needs the tool's live definition to make or to refuse them. */
  completeArguments?(tool: CatalogTool, given: unknown): unknown
}

export interface ToolCall
  extends Pick<CallOptions, 'completeArguments'>,
    Pick<CallToApprove, 'caller' | 'route' | 'questions'> {
  view: CatalogView
  name: string
  args: unknown
  context: CallContext
  /** The client has checked the call against the server's own list, so names and arguments are the server's to judge. */
  inPlace: boolean
  hooks: CallHooks[]
  /** How long to wait for a server's first listing. */
  waitMs: number | undefined
  /** Unset leaves the result whole. */
  shaping: ShapeSettings | undefined
}

type Outcome = Omit<CallRecord, 'durationMs'>

/** Loaded by the first call, since a gateway that only lists its tools needs no validator. */
let validation: Promise<typeof import('./check-arguments.js')> | undefined

/** The one path of every tool call: resolve, scope, arguments, approve, send, shape, record. */
export async function callTool(call: ToolCall): Promise<ToolResult> {
  const { view, name, context, waitMs } = call
  const outcome: Outcome = { name, tool: view.named(name), args: call.args, sent: false, startedAt: Date.now() }
  try {
    // Resolve and scope are one step: a tool outside the scope is not in the view, so its name resolves to nothing.
    const { tool, args, result } = await view.withTool(
      name,
      context,
      async (tool, upstream) => {
        outcome.tool = tool
        const args = await checkedArguments(call, tool)
        outcome.args = args
        outcome.approval = await approve(call, tool, upstream, args)
        outcome.sent = true
        const result = await upstream.callTool(tool.definition.name, args, contextAfter(outcome.approval, context))
        return { tool, args, result }
      },
      { waitMs, unlistedToo: call.inPlace },
    )
    // The client answers the server's question by sending the call again, and that is when it ends.
    if (context.round && result.resultType === 'input_required') return result
    const shaped = await shape(call, tool, args, result)
    record(call, Object.assign(outcome, { result }, shaped))
    return shaped.shown
  } catch (error) {
    const { thrown, ...facts } = await shapeFailure(error, outcome.tool, call.shaping)
    record(call, Object.assign(outcome, facts, { error }))
    throw thrown
  }
}

async function checkedArguments(
  { args, completeArguments, inPlace }: ToolCall,
  tool: CatalogTool,
): Promise<JsonObject> {
  const given = readArguments(tool, completeArguments ? await completeArguments(tool, args) : args)
  if (inPlace) return given
  validation ??= import('./check-arguments.js')
  return (await validation).checkArguments(tool, given)
}

async function approve(call: ToolCall, tool: CatalogTool, upstream: Upstream, args: JsonObject): Promise<Approval> {
  const approval = await approveCall({ ...call, tool, upstream, args })
  for (const hook of call.hooks) await hook.guard?.(tool, { args, context: call.context })
  return approval
}

/**
 * A 2026-07-28 client answers a server's question by sending the call again, which would need a second approval.
 * Without `round`, the question is asked from within this call.
 */
function contextAfter({ by }: Approval, context: CallContext): CallContext {
  const isFirstRound = context.round?.requestState === undefined && context.round?.inputResponses === undefined
  return by === 'user-once' && isFirstRound ? { ...context, round: undefined } : context
}

async function shape(
  { view, shaping }: ToolCall,
  tool: CatalogTool,
  args: JsonObject,
  result: ToolResult,
): ReturnType<typeof shapeOrKeep> {
  if (!shaping) return { shown: result, shapeSteps: [] }
  const serverName = view.catalog.listed.get(tool.server)?.listing?.info.name
  return shapeOrKeep(result, tool, { ...shaping, serverName, args })
}

/** The call has run and is never sent twice, so a hook that fails or hangs must not cost its result. */
function record({ hooks }: ToolCall, outcome: Outcome): void {
  const ended = Object.assign(outcome, { durationMs: Date.now() - outcome.startedAt })
  for (const hook of hooks) {
    const notify = async (): Promise<unknown> => hook.onCall?.(ended)
    if (hook.onCall) notify().catch((error) => warnOnce(`An onCall hook failed: ${messageOf(error)}`))
  }
}
