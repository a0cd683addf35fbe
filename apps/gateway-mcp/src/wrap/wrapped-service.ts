import { CatalogError, type Upstream } from '@sluice-mcp/catalog'
import { traitsOf } from '@sluice-mcp/clients'
import { mayShorten } from '@sluice-mcp/results'
import {
  type CallContext,
  capabilityFor,
  digitsOf,
  isObject,
  type JsonObject,
  type Listing,
  type ListName,
  type Tool,
  type ToolResult,
} from '@sluice-mcp/wire'
import * as z from 'zod'
import type { Caller } from '../caller.js'
import { GatewayError } from '../error.js'
import { errorResult } from '../serve/answer-call.js'
import type { RequestHandler, Service } from '../serve/service.js'
import { NamesOnly } from './names-only.js'

export interface WrapOptions {
  name: string
  namesOnly: boolean
  eager?: boolean
  whole?: boolean
}

const LISTS = new Map<string, ListName>([
  ['tools/list', 'tools'],
  ['prompts/list', 'prompts'],
  ['resources/list', 'resources'],
  ['resources/templates/list', 'resourceTemplates'],
])

/** Not parsed: the server judges its own requests, and a copy would lose their numbers' digits. */
const anyParams = z.custom<JsonObject>(isObject)

const upstreamOf = (caller: Caller, { name }: WrapOptions): Upstream => caller.view.catalog.upstream(name)

/** One server as it presents itself. Lists come from its listing, and all else goes to the server as it came. */
export function wrappedService(firstCaller: Caller, listing: Listing, options: WrapOptions): Service {
  const { info, capabilities, instructions } = listing
  const namesOnly = options.namesOnly ? new NamesOnly(options.name) : undefined

  function toolsOf(caller: Caller): Tool[] {
    // A preview cannot match the schema of the whole, and clients reject a result that does not.
    const dropsSchema = !options.whole && mayShorten(caller.resultSettings)
    const whole = caller.view.index.tools.map(({ definition }) =>
      dropsSchema ? { ...definition, ...digitsOf(definition), outputSchema: undefined } : definition,
    )
    return namesOnly?.list(whole) ?? whole
  }

  /** Nothing for a list that the server has failed to give: an empty one would say that there is nothing. */
  async function list(name: ListName, caller: Caller): Promise<JsonObject | undefined> {
    await caller.discover({ lists: [name] })
    if (name === 'tools') return { tools: toolsOf(caller) }
    const known = upstreamOf(caller, options).listing
    return known?.failedLists?.includes(name) ? undefined : { [name]: known?.[name] }
  }

  let mayBeRedacted: Promise<boolean> | undefined
  async function leavesResultsWhole(caller: Caller): Promise<boolean> {
    if (options.whole) return true
    if (!traitsOf(caller.options.clientName)?.hasSettingsFlag) return false
    mayBeRedacted ??= import('./settings-flag.js').then(({ parentHasResultHook }) => parentHasResultHook())
    return mayBeRedacted
  }

  async function callTool(params: JsonObject, caller: Caller, context: CallContext): Promise<ToolResult> {
    const { name, arguments: args, ...extraParams } = ownParams(params)
    // A lax server might read ["delete"] as "delete", which no rule would have been asked about.
    if (typeof name !== 'string') throw new GatewayError('BAD_USAGE', "A tool's name must be a string.")
    try {
      if (namesOnly?.isDescribeTools(name)) return await namesOnly.describe(args, caller, context)
      return await caller.call(
        `${options.name}/${name}`,
        args,
        { ...context, extraParams },
        {
          trim: !(await leavesResultsWhole(caller)),
          completeArguments: namesOnly && ((tool, given) => namesOnly.checkArguments(tool, given)),
        },
      )
    } catch (error) {
      if (error instanceof CatalogError && error.rpc) throw error
      return errorResult(error)
    }
  }

  function handlerFor(method: string): RequestHandler | undefined {
    const listName = LISTS.get(method)
    const forward: RequestHandler['answer'] = (params, caller, context) =>
      upstreamOf(caller, options).request(method, ownParams(params), context)
    if (listName) {
      // Asking would start the server, only to hear that it has no such list.
      const has = capabilities[capabilityFor(listName)] !== undefined || listing[listName].length > 0
      const answer: RequestHandler['answer'] = async (params, caller, context) =>
        (await list(listName, caller)) ?? forward(params, caller, context)
      return has ? { params: anyParams, answer } : undefined
    }
    const answer: RequestHandler['answer'] = (params, caller, context) => {
      const namesATool = method === 'tools/call' && params.name !== undefined
      return (namesATool ? callTool : forward)(params, caller, context)
    }
    return { params: anyParams, mayAsk: true, answer }
  }

  return {
    serverInfo: { ...info, name: info.name ?? options.name, version: info.version ?? '' },
    capabilities,
    instructions,
    handlerFor,
    onInitialized() {
      // A server with capabilities of its own making, such as a channel, may have to speak before it is spoken to.
      const speaksFirst = Object.keys(capabilities.experimental ?? {}).length > 0
      if (options.eager || speaksFirst) void upstreamOf(firstCaller, options).keepRunning()
    },
    onNotification: (notification) => upstreamOf(firstCaller, options).notify(notification),
  }
}

/** Without what travels in the call's context. */
function ownParams(params: JsonObject): JsonObject {
  const { _meta, inputResponses, requestState, ...own } = params
  return { ...own, ...digitsOf(params) }
}
