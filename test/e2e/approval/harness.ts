import { onTestFinished } from 'vitest'
import { setUp as setUpCli } from '../cli/harness.js'
import { SdkClient } from '../protocol/harness.js'

export const CAN_BE_ASKED = { elicitation: { form: {} } }
export const ONCE = { action: 'accept', content: { allow: 'Once' } }
export const ALWAYS = { action: 'accept', content: { allow: 'Always for this tool' } }
export const DECLINE = { action: 'decline' }
export const CANCEL = { action: 'cancel' }

export const tool = (name, rest = {}) => ({
  name,
  description: `Does ${name}.`,
  inputSchema: { type: 'object' },
  ...rest,
})

export const DB_TOOLS = [
  tool('count_rows', { annotations: { readOnlyHint: true } }),
  tool('insert', { annotations: { destructiveHint: false } }),
  tool('drop', { annotations: { destructiveHint: true } }),
  tool('query'),
]

/** A client whose user gives the answers that a test puts in `answers`, and then cancels. */
export function userClient(generation, capabilities = CAN_BE_ASKED) {
  const client = new SdkClient(generation, { capabilities })
  onTestFinished(() => client.close())
  return Object.assign(client, {
    answers: [],
    answer: () => client.answers.shift() ?? CANCEL,
    questions: () => client.asked.map(({ params }) => params.message),
    tools: async () => (await client.sdk.listTools()).tools,
  })
}

/** A stub named `db` behind the gateway. */
export function setUp(spec = { tools: DB_TOOLS }) {
  const cli = setUpCli()
  const db = cli.stub('db', spec)
  const config = (sluice, entry = db.entry) => ({ mcpServers: { db: entry }, sluice })
  return {
    ...cli,
    db,
    config,
    sent: () => db.log('tools/call').map(({ params }) => params.name),
    connect: ({ generation = '2025', capabilities, sluice, entry, args = ['--code'] } = {}) =>
      userClient(generation, capabilities).overStdio(cli.sandbox, config(sluice, entry), args),
  }
}
