// The names, and the contents that are checked, are those that the scenarios of the official suite ask for.
import { setTimeout as sleep } from 'node:timers/promises'
import {
  adding,
  asking,
  elicit,
  type Json,
  listRoots,
  type Offer,
  prompt,
  type Run,
  sample,
  say,
  textBlock,
} from './offer.js'

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
const image = { type: 'image', data: PNG, mimeType: 'image/png' }
const audio = {
  type: 'audio',
  data: 'UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQAAAAA=',
  mimeType: 'audio/wav',
}
const embedded = (uri: unknown): Json => ({
  type: 'resource',
  resource: { uri, mimeType: 'text/plain', text: 'Inside.' },
})
const titled = ['a', 'b', 'c'].map((value) => ({ const: value, title: value.toUpperCase() }))
const plain = { type: 'string', enum: ['a', 'b', 'c'] }
const name = elicit('What is your name?')

const inThreeSteps =
  (step: (call: Parameters<Run>[0], at: number) => Promise<void>): Run =>
  async (call) => {
    for (const at of [0, 1, 2]) await step(call, at).then(() => sleep(50))
    return say('Done.')
  }
const logging = inThreeSteps(({ log }, at) => log('info', `Step ${at}`))
const reading =
  (content: (uri: unknown) => Json): Run =>
  ({ args: { uri } }) => ({ contents: [{ uri, mimeType: 'text/plain', ...content(uri) }] })

export const conformance: Offer = {
  tools: {
    test_simple_text: () => say('Some text.'),
    test_image_content: () => ({ content: [image] }),
    test_audio_content: () => ({ content: [audio] }),
    test_embedded_resource: () => ({ content: [embedded('test://embedded-resource')] }),
    test_multiple_content_types: () => ({ content: [textBlock('Three kinds:'), image, embedded('test://mixed')] }),
    test_error_handling: () => ({ ...say('It failed on purpose.'), isError: true }),
    test_tool_with_logging: logging,
    test_logging_tool: logging,
    test_tool_with_progress: inThreeSteps(({ progress }, at) => progress(at * 50, 100)),
    test_sampling: ({ args, ask }) => ask({ answer: sample(args.prompt) }).then(say),
    test_elicitation: ({ args, ask }) =>
      ask({ answer: elicit(args.message, { username: { type: 'string' }, email: { type: 'string' } }) }).then(say),
    test_elicitation_sep1034_defaults: asking({
      answer: elicit('Check these.', {
        name: { type: 'string', default: 'John Doe' },
        age: { type: 'integer', default: 30 },
        score: { type: 'number', default: 95.5 },
        status: { type: 'string', enum: ['active', 'inactive', 'pending'], default: 'active' },
        verified: { type: 'boolean', default: true },
      }),
    }),
    test_elicitation_sep1330_enums: asking({
      answer: elicit('Choose.', {
        untitledSingle: plain,
        titledSingle: { type: 'string', oneOf: titled },
        legacyEnum: { ...plain, enumNames: ['A', 'B', 'C'] },
        untitledMulti: { type: 'array', items: plain },
        titledMulti: { type: 'array', items: { anyOf: titled } },
      }),
    }),
    test_missing_capability: asking({ answer: sample('Anything') }),
    test_streaming_elicitation: asking({ name }),
    test_trigger_tool_change: adding(() => conformance, 'tools'),
    test_trigger_prompt_change: adding(() => conformance, 'prompts'),
    test_input_required_result_elicitation: asking({ user_name: name }),
    test_input_required_result_sampling: asking({ capital_question: sample('What is the capital of France?') }),
    test_input_required_result_list_roots: asking({ client_roots: listRoots }),
    test_input_required_result_request_state: ({ ask }) =>
      ask({ confirm: elicit('Go on?', { ok: { type: 'boolean' } }) }).then(() => say('state-ok')),
    test_input_required_result_multiple_inputs: asking({
      user_name: name,
      greeting: sample('Greet'),
      client_roots: listRoots,
    }),
    test_input_required_result_multi_round: ({ ask }) =>
      ask({ step1: name })
        .then(() => ask({ step2: elicit('Which colour?', { color: { type: 'string' } }) }))
        .then(say),
    test_input_required_result_tampered_state: asking({ confirm: name }),
    test_input_required_result_capabilities: ({ ask, capabilities: { sampling, elicitation } }) =>
      ask({ ...(sampling ? { poem: sample('A poem') } : {}), ...(elicitation ? { name } : {}) }).then(say),
    test_param_header: ({ args }) => say(args),
    json_schema_2020_12_tool: ({ args }) => say(args),
  },
  inputSchemas: {
    test_param_header: { properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } },
    json_schema_2020_12_tool: {
      $schema: 'https://json-schema.org/draft/2020-12/schema',
      $defs: { address: { $anchor: 'addressDef', type: 'object' } },
      properties: { address: { $ref: '#/$defs/address' }, phone: { type: 'string' }, email: { type: 'string' } },
      allOf: [{ anyOf: [{ required: ['phone'] }, { required: ['email'] }] }],
      if: { required: ['address'] },
      // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
      then: { required: ['phone'] },
      else: { required: ['email'] },
      additionalProperties: false,
    },
  },
  prompts: {
    test_simple_prompt: () => prompt(textBlock('A prompt.')),
    test_prompt_with_arguments: ({ args }) => prompt(textBlock(`arg1='${args.arg1}', arg2='${args.arg2}'`)),
    test_prompt_with_embedded_resource: ({ args }) => prompt(embedded(args.resourceUri), textBlock('Read it.')),
    test_prompt_with_image: () => prompt(image, textBlock('Look at it.')),
    test_input_required_result_prompt: async ({ ask }) =>
      prompt(textBlock(await ask({ user_context: elicit('Context?', { context: { type: 'string' } }) }))),
  },
  resources: {
    'test://static-text': reading(() => ({ text: 'Static text.' })),
    'test://static-binary': reading(() => ({ mimeType: 'image/png', blob: PNG })),
    'test://watched-resource': reading(() => ({ text: 'Watched.' })),
  },
  templates: { 'test://template/{id}/data': reading((uri) => ({ text: `Data of ${uri}` })) },
}
