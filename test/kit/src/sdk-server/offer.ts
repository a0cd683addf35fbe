export type Json = Record<string, unknown>

export interface Question {
  method: string
  params: Json
}

/** One request, as both lines of the SDK can serve it. */
export interface Call {
  args: Json
  signal: AbortSignal
  capabilities: Json
  /** Under 2026-07-28 the request ends here, and is run again from its start once the answers are in. */
  ask(questions: Record<string, Question>): Promise<Record<string, Json>>
  progress(progress: number, total: number): Promise<void>
  log(level: string, data: unknown): Promise<void>
  /** Outside the request. */
  announce(method: string, params?: Json): Promise<void>
  note(event: string): void
}

export type Run = (call: Call) => Json | Promise<Json>

/** By name or URI. Such lists may change while the server runs. */
export type Offer = Record<'tools' | 'prompts' | 'resources' | 'templates', Record<string, Run>> & {
  /** Of the tools that do not take just any object. */
  inputSchemas?: Record<string, Json>
}

export const CAPABILITIES = {
  tools: { listChanged: true },
  prompts: { listChanged: true },
  resources: { listChanged: true, subscribe: true },
  completions: {},
  logging: {},
}

export const textBlock = (value: unknown): Json => ({
  type: 'text',
  text: typeof value === 'string' ? value : JSON.stringify(value),
})
export const say = (value: unknown): Json => ({ content: [textBlock(value)] })
export const prompt = (...blocks: Json[]): Json => ({ messages: blocks.map((content) => ({ role: 'user', content })) })

export const elicit = (message: unknown, properties: Json = { name: { type: 'string' } }): Question => ({
  method: 'elicitation/create',
  params: { message, requestedSchema: { type: 'object', properties } },
})
export const sample = (text: unknown): Question => ({
  method: 'sampling/createMessage',
  params: { messages: [{ role: 'user', content: textBlock(text) }], maxTokens: 100 },
})
export const listRoots: Question = { method: 'roots/list', params: {} }

/** A tool that answers with the answers. */
export const asking =
  (questions: Record<string, Question>): Run =>
  async ({ ask }) =>
    say(await ask(questions))

/** Adds to a list, and says so. */
export const adding =
  (offer: () => Offer, list: 'tools' | 'prompts' | 'resources'): Run =>
  async ({ announce }) => {
    const items = offer()[list]
    items[`${list === 'resources' ? 'test://' : ''}added_${Object.keys(items).length}`] = () => say('new')
    await announce(`notifications/${list}/list_changed`)
    return say('added')
  }
