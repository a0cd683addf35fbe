// What the parity tests share: a server, and a way to run one session alone and after `sluice init`.
import { readFileSync, writeFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { stubServer } from '@sluice-mcp/test-kit'
import { expect } from 'vitest'
import { setUp } from '../cli/harness.js'

const tool = (name, properties = {}, annotations = { readOnlyHint: false }) => ({
  name,
  // Long enough for a client that loads every definition to be given names only.
  description: `Runs ${name}.\n\n${'More about it. '.repeat(60)}`,
  inputSchema: { type: 'object', properties },
  annotations,
})

const TOOLS = [
  tool('query', { sql: { type: 'string' } }),
  tool('insert', { row: { type: 'integer' } }),
  tool('update'),
  tool('drop'),
  tool('guarded'),
  tool('peek', {}, { readOnlyHint: true }),
  tool('refuse'),
  tool('large', { bytes: { type: 'integer' } }),
  tool('ask', { method: { type: 'string' }, params: { type: 'object' } }),
]

export const ROOTS = { method: 'roots/list', params: {} }
export const QUESTION = {
  method: 'elicitation/create',
  params: { message: 'Which table?', requestedSchema: { type: 'object', properties: { table: { type: 'string' } } } },
}

const HOOK = `const { appendFileSync, readFileSync } = require('node:fs')
const { hook_event_name, tool_name, tool_input } = JSON.parse(readFileSync(0, 'utf8'))
appendFileSync(process.argv[2], JSON.stringify([hook_event_name, tool_name, tool_input]) + '\\n')
if (tool_name.endsWith('guarded')) {
  console.error('The hook says no.')
  process.exit(2)
}`

/** Two servers: `db` is watched by a pre-call hook only, and `mail` by a post-call hook too. */
export function setUpParity(client) {
  const world = setUp()
  const { sandbox, sluice } = world
  const [db, mail] = [stubServer(sandbox, 'db', { tools: TOOLS }), stubServer(sandbox, 'mail', { tools: ['send'] })]
  const hookLog = sandbox.write('hooks.log', '')
  const callsSoFar = () =>
    [db, mail].map((stub) => stub.log('tools/call').map(({ params }) => [params.name, params.arguments ?? {}]))

  async function record(session) {
    const earlier = callsSoFar()
    writeFileSync(hookLog, '')
    const seen = await session()
    const calls = callsSoFar().flatMap((calls, index) => calls.slice(earlier[index].length))
    return { ...seen, calls, hooks: readFileSync(hookLog, 'utf8').split('\n').filter(Boolean) }
  }

  async function init() {
    const { clients } = JSON.parse((await sluice(`init --client ${client} --yes --json`)).stdout)
    expect(clients[0].steps[0]).toMatchObject({ wraps: ['db', 'mail'], stays: [] })
  }

  return {
    ...world,
    db,
    mail,
    init,
    hook: { type: 'command', command: `node "${sandbox.write('hook.cjs', HOOK)}" "${hookLog}"` },

    /** Resolves with what happened alone. The first session after init has no stored listings, and the second has. */
    async expectParity(session) {
      const alone = await record(session)
      await init()
      expect(await record(session)).toEqual(alone)
      expect(await record(session)).toEqual(alone)
      return alone
    },

    /** After `expectParity`, with a session in which the model calls nothing. */
    async expectNoStart(idleSession) {
      const starts = () => [db, mail].map((stub) => stub.log('start').length)
      const before = starts()
      await idleSession()
      expect(starts()).toEqual(before)
    },
  }
}

/** Answers a process that speaks in lines of JSON, until `answer` returns true. */
export async function converse(child, first, answer) {
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`)
  send(first)
  for await (const line of createInterface({ input: child.stdout })) {
    if (line.startsWith('{') && answer(JSON.parse(line), send)) break
  }
  child.kill()
  await child
}

/** The `id` in the last line of a preview, which may stand in JSON text. */
export const resultIdIn = (text) => /id\\*":\\*"([\w-]+)/.exec(text.slice(text.lastIndexOf('read_result')))?.[1]
