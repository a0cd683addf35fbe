import type { JsonObject, ListName } from '@sluice-mcp/wire'
import * as z from 'zod'
import { mayBeListed } from '../approval/listed-tools.js'
import type { Caller } from '../caller.js'
import { toolList } from '../tools/tool-list.js'
import { answerCall } from './answer-call.js'
import type { RequestHandler } from './service.js'

export const request = <Params>(params: z.ZodType<Params>, answer: RequestHandler<Params>['answer']): RequestHandler =>
  ({ params, answer }) as unknown as RequestHandler

/** For what only servers that have been listed can answer. */
const discovered = <Params>(
  params: z.ZodType<Params>,
  answer: (...args: Parameters<RequestHandler<Params>['answer']>) => JsonObject | Promise<JsonObject>,
): RequestHandler =>
  request(params, async (given, caller, context) => {
    await caller.discover()
    return answer(given, caller, context)
  })

/** A running server is asked, since few announce every change. */
const listing = (list: ListName, answer: (caller: Caller) => JsonObject): RequestHandler =>
  request(none, async (_, caller) => {
    await caller.discover({ lists: [list] })
    return answer(caller)
  })

const asking = (handler: RequestHandler): RequestHandler => ({ ...handler, mayAsk: true })

const none = z.object({})
const named = z.object({ name: z.string(), arguments: z.unknown().optional() })
const completion = z.object({
  ref: z.union([
    z.object({ type: z.literal('ref/prompt'), name: z.string() }),
    z.object({ type: z.literal('ref/resource'), uri: z.string() }),
  ]),
  argument: z.unknown(),
  context: z.unknown().optional(),
})

/** The requests that are the same in every revision and over every transport. */
export const requests = {
  'tools/call': asking(
    request(named, (params, caller, context) => answerCall(caller, params.name, params.arguments, context)),
  ),

  'tools/list': request(none, async (_, caller) => {
    await caller.discover({ servers: (server) => mayBeListed(caller, server), forTools: true, lists: ['tools'] })
    return { tools: toolList(caller) }
  }),

  'prompts/list': listing('prompts', ({ view }) => ({
    prompts: view.prompts.map(({ definition, name }) => ({ ...definition, name })),
  })),

  'prompts/get': asking(
    discovered(named, (params, { view }, context) => view.getPrompt(params.name, params.arguments, context)),
  ),

  'resources/list': listing('resources', ({ view }) => ({ resources: view.resources })),

  'resources/templates/list': listing('resourceTemplates', ({ view }) => ({
    resourceTemplates: view.resourceTemplates,
  })),

  'resources/read': asking(
    discovered(z.object({ uri: z.string() }), (params, { view }, context) => view.readResource(params.uri, context)),
  ),

  'completion/complete': discovered(completion, async ({ ref, ...params }, { view }, context) => {
    const found = ref.type === 'ref/prompt' ? await view.findPrompt(ref.name) : await view.locateResource(ref.uri)
    const upstream = view.catalog.upstream(found.server)
    if (!upstream.listing?.capabilities.completions) return { completion: { values: [] } }
    const own = 'definition' in found ? { name: found.definition.name } : { uri: found.uri }
    return upstream.request('completion/complete', { ...params, ref: { type: ref.type, ...own } }, context)
  }),
}
