import type { Call, Json, Offer, Run } from './offer.js'

type Answer = (params: Json, call: Call) => Json | Promise<Json>

const listed = (items: Record<string, Run>, define: (name: string) => Json): Json[] =>
  Object.keys(items).map((name) => ({ name, description: `Serves ${name}.`, ...define(name) }))

function run(found: Run | undefined, call: Call, args: unknown, data?: Json): Json | Promise<Json> {
  if (!found) throw Object.assign(new Error('Not found'), { code: -32602, data })
  return found({ ...call, args: (args ?? {}) as Json })
}

/** An offer as the requests that are the same in both generations. */
export const answersFor = ({ tools, prompts, resources, templates, inputSchemas }: Offer): Record<string, Answer> => ({
  'tools/list': () => ({
    tools: listed(tools, (name) => ({ inputSchema: { type: 'object', ...inputSchemas?.[name] } })),
  }),
  'prompts/list': () => ({ prompts: listed(prompts, () => ({})) }),
  'resources/list': () => ({ resources: listed(resources, (uri) => ({ uri })) }),
  'resources/templates/list': () => ({ resourceTemplates: listed(templates, (uriTemplate) => ({ uriTemplate })) }),
  'tools/call': (params, call) => run(tools[String(params.name)], call, params.arguments),
  'prompts/get': (params, call) => run(prompts[String(params.name)], call, params.arguments),
  'resources/read'({ uri }, call) {
    const fits = (template: string): boolean => new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`).test(`${uri}`)
    return run(resources[String(uri)] ?? templates[Object.keys(templates).find(fits) ?? ''], call, { uri }, { uri })
  },
  'completion/complete'(params) {
    const { ref, argument } = params as { ref: Json; argument: Json }
    return { completion: { values: [`${argument.value} for ${ref.name ?? ref.uri}`] } }
  },
})
