// `pnpm parity` runs this, since it installs the three clients. No user is there, so a call that would prompt is refused.
import {
  codexConfig,
  copilotEnv,
  installOpenAiClients,
  OPENCODE_ENV,
  opencodeConfig,
  startOpenAiMock,
} from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { QUESTION, ROOTS, resultIdIn, setUpParity } from './parity.js'

const clients = await installOpenAiClients()
const namesOf = ({ calls }) => calls.map(([name]) => name)

async function setUpClient(id) {
  const world = setUpParity(id)
  let turns = []
  const resultsIn = ({ input, messages }) =>
    (input ?? messages).flatMap((item) =>
      item.output || item.role === 'tool' ? JSON.stringify(item.output ?? item.content) : [],
    )
  const mock = await startOpenAiMock(({ body }) => {
    const turn = turns.shift() ?? { text: 'Done.' }
    return typeof turn === 'function' ? turn(resultsIn(body).at(-1)) : turn
  })
  onTestFinished(mock.close)

  const sessionOf =
    (file, args, env) =>
    async (...steps) => {
      turns = steps
      const first = mock.requests.length
      const { stderr } = await world.run(file, args, { env, stdin: 'ignore' })
      const bodies = mock.requests.slice(first).map(({ body }) => body)
      const declared = bodies.map(({ tools = [] }) => tools.map((tool) => tool.function?.name))
      return {
        offered: declared.map((names) => names.filter((name) => /^(db|mail)[_-](?!describe_tools)/.test(name)).join()),
        // Without the time that a script took, and the tools that are suggested for an unknown one.
        results: bodies.map((body) =>
          resultsIn(body)
            .at(-1)
            ?.replace(/Wall time [\d.]+|Available tools.*|task id=\S+/g, ''),
        ),
        prompts: stderr.match(/(?<=permission requested: )\S+/g) ?? [],
      }
    }
  return { ...world, mock, sessionOf }
}

test('Codex gives the same approvals, calls and results alone and after init', async () => {
  const { sandbox, db, mail, hook, mock, sessionOf, expectParity, expectNoStart } = await setUpClient('codex')
  const server = (name, { command, args }) =>
    `[mcp_servers.${name}]\ncommand = ${JSON.stringify(command)}\nargs = ${JSON.stringify(args)}\nrequired = true\ndefault_tools_approval_mode = "approve"`
  const tables = [
    codexConfig(mock),
    `${server('db', db.entry)}\ndisabled_tools = ["drop"]`,
    '[mcp_servers.db.tools.update]\napproval_mode = "prompt"',
    '[mcp_servers.db.tools.insert]\napproval_mode = "auto"',
    '[mcp_servers.db.tools.peek]\napproval_mode = "auto"',
    server('mail', mail.entry),
  ]
  sandbox.write('home/.codex/config.toml', tables.join('\n\n'))
  sandbox.write('home/.codex/hooks.json', {
    hooks: {
      PreToolUse: [{ matcher: 'mcp__db__.*', hooks: [hook] }],
      PostToolUse: [{ matcher: 'mcp__mail__.*', hooks: [hook] }],
    },
  })
  const flags = ['exec', '--skip-git-repo-check', '--dangerously-bypass-hook-trust', 'Go.']
  const session = sessionOf(process.execPath, [clients.codex, ...flags])
  const call = (name, args = {}) => ({ code: `text(await tools.mcp__${name}(${JSON.stringify(args)}))` })

  const alone = await expectParity(() =>
    session(
      ...['query', 'update', 'insert', 'peek', 'drop', 'guarded', 'refuse'].map((name) => call(`db__${name}`)),
      call('db__ask', ROOTS),
      call('db__ask', QUESTION),
      call('mail__send'),
      // Its code reads a result, and would not get far with a preview.
      { code: 'text((await tools.mcp__db__large({bytes: 200000})).content[0].text.length)' },
    ),
  )
  expect(namesOf(alone)).toEqual(['query', 'peek', 'refuse', 'ask', 'ask', 'large', 'send'])
  expect(alone.results.join()).toMatch(/approval is unavailable.*The hook says no.*Refused on purpose.*200000/s)
  expect(alone.hooks.join()).toContain('PostToolUse')
  await expectNoStart(session)
})

test('Copilot CLI gives the same approvals, calls and results alone and after init', async () => {
  const { sandbox, db, mail, hook, mock, sessionOf, expectParity, expectNoStart } = await setUpClient('copilot')
  const entry = (stub) => ({ type: 'local', ...stub.entry, tools: ['*'] })
  sandbox.write('home/.copilot/mcp-config.json', { mcpServers: { db: entry(db), mail: entry(mail) } })
  sandbox.write('home/.copilot/hooks/mine.json', { version: 1, hooks: { PreToolUse: [hook] } })
  sandbox.write(
    'home/.copilot/agents/reader.agent.md',
    '---\nname: reader\ndescription: Reads\ntools: [db/query]\n---\nRead.',
  )
  const allowed = ['mail', ...['query', 'guarded', 'refuse', 'large', 'ask'].map((name) => `db(${name})`)]
  const flags = ['-p', 'Go.', '--deny-tool=db(drop)', ...allowed.map((rule) => `--allow-tool=${rule}`)]
  const session = sessionOf(process.execPath, [clients.copilot, ...flags], copilotEnv(mock))
  const call = (name, args) => ({ call: `db-${name}`, args })

  const alone = await expectParity(() =>
    session(
      ...['query', 'insert', 'peek', 'drop', 'guarded', 'refuse'].map((name) => call(name)),
      call('ask', ROOTS),
      call('ask', QUESTION),
      { call: 'mail-send' },
      { call: 'task', args: { agent_type: 'reader', name: 'reader', description: 'Read', prompt: 'Read.' } },
      call('query', { sql: 'in the subagent' }),
      call('refuse'),
    ),
  )
  expect(namesOf(alone)).toEqual(['query', 'peek', 'refuse', 'ask', 'ask', 'query', 'send'])
  expect(alone.offered).toContain('db-query')
  expect(alone.hooks.join()).toContain('guarded')
  await expectNoStart(session)

  const { results } = await session(
    call('describe_tools', { tools: ['large'] }),
    call('large', { bytes: 200_000 }),
    (preview) => ({
      call: 'sluice-read_result',
      args: { id: resultIdIn(preview), lines: '9000' },
    }),
  )
  expect(results.slice(1)).toEqual(
    ['bytes', 'read_result', '0123456789 word'].map((text) => expect.stringContaining(text)),
  )
})

const PLUGIN = `export const Guard = async () => ({
  'tool.execute.before': async ({ tool }) => {
    if (tool === 'db_guarded') throw new Error('The hook says no.')
  },
})`

test('opencode gives the same prompts, calls and results alone and after init', async () => {
  const { sandbox, db, mail, mock, sessionOf, expectParity, expectNoStart } = await setUpClient('opencode')
  const entry = ({ entry: { command, args } }) => ({ type: 'local', command: [command, ...args] })
  sandbox.write('home/.config/opencode/opencode.json', {
    ...opencodeConfig(mock),
    mcp: { db: entry(db), mail: entry(mail) },
    permission: { '*': 'ask', task: 'allow', 'mail_*': 'allow', 'db_*': 'allow', db_update: 'ask', db_drop: 'deny' },
    agent: { reader: { mode: 'subagent', description: 'Reads', permission: { '*': 'deny', db_query: 'allow' } } },
  })
  sandbox.write('home/.config/opencode/plugins/guard.js', PLUGIN)
  // Without these it would fetch its plugin library from npm.
  sandbox.write('home/.config/opencode/node_modules/.keep', '')
  sandbox.write('home/.config/opencode/package-lock.json', {
    packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } },
  })
  const session = sessionOf(clients.opencode, ['run', '--title', 'Parity', 'Go.'], OPENCODE_ENV)
  const call = (name, args) => ({ call: `db_${name}`, args })

  const alone = await expectParity(() =>
    session(
      ...['query', 'drop', 'guarded', 'refuse'].map((name) => call(name)),
      call('ask', ROOTS),
      call('ask', QUESTION),
      { call: 'mail_send' },
      { call: 'task', args: { subagent_type: 'reader', description: 'Read', prompt: 'Read.' } },
      call('query', { sql: 'in the subagent' }),
      call('refuse'),
      { text: 'Read.' },
      // A refused prompt ends the run.
      call('update'),
    ),
  )
  expect(alone.prompts).toEqual(['db_update'])
  expect(namesOf(alone)).toEqual(['query', 'refuse', 'ask', 'ask', 'query', 'send'])
  expect(alone.results.join()).toMatch(/The hook says no.*Refused on purpose.*file:\/\//s)
  expect(alone.offered).toContain('db_query')
  await expectNoStart(session)

  const { results, prompts } = await session(call('large', { bytes: 200_000 }), (preview) => ({
    call: 'sluice_read_result',
    args: { id: resultIdIn(preview), lines: '9000' },
  }))
  expect(prompts).toEqual([])
  expect(results.at(-1)).toContain('0123456789 word')
})
