import { countTokens } from '@sluice-mcp/catalog'
import {
  anthropicEnv,
  bins,
  connectController,
  processTree,
  type Sandbox,
  script,
  startAnthropicMock,
} from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { inTurn, printTable, timed } from '../measure.js'

export async function benchStart({ env }: Sandbox): Promise<void> {
  let [rssMb, tokens] = [0, 0]
  const { node, controller } = await inTurn(15, {
    node: () => timed(() => execa(process.execPath, ['-e', '0'], { env, extendEnv: false })),
    async controller() {
      const start = performance.now()
      const { client, pid } = await connectController(env)
      const { tools } = await client.listTools()
      const ms = performance.now() - start
      rssMb = processTree(pid)[0]?.rssMb ?? Number.NaN
      tokens ||= await countTokens(JSON.stringify(tools))
      await client.close()
      return ms
    },
  })
  printTable("The controller's start, to the first tools/list", [
    {
      ms: controller,
      '`node -e 0`, ms': node,
      Ratio: controller / node,
      'RSS, MB': rssMb,
      'Tokens of all tools': tokens,
    },
  ])
}

export async function benchSessions(sandbox: Sandbox): Promise<void> {
  const mock = await startAnthropicMock()
  const { client, call } = await connectController({
    ...sandbox.env,
    ...anthropicEnv(mock),
    CLAUDE_CODE_BIN: bins.claude,
    CLAUDE_CONTROLLER_CWD: sandbox.project,
  })
  async function finish(prompts: string[]): Promise<string[]> {
    const spawn = (prompt: string): Promise<{ processId: string }> => call('claude_spawn_session', { prompt })
    const processIds = (await Promise.all(prompts.map(spawn))).map(({ processId }) => processId)
    const answer = await call('claude_wait', { processIds, all: true, timeoutMs: 300_000 })
    if (JSON.stringify(answer).match(/"success"/g)?.length !== prompts.length) throw new Error(JSON.stringify(answer))
    return processIds
  }
  try {
    const step = (index: number): object => ({
      text: `Step ${index}.`,
      tool: 'Bash',
      input: { command: `echo ${index}` },
    })
    const [processId] = await finish([script(...Array.from({ length: 20 }, (_, index) => step(index)))])
    const digest = await countTokens(JSON.stringify(await call('claude_get_output', { processId })))
    let raw = 0
    for (let page: Record<string, unknown> = { more: true }; page.more; ) {
      page = await call('claude_get_output', { processId, raw: true, cursor: page.cursor })
      raw += await countTokens(JSON.stringify(page.events))
    }
    printTable('A turn of 20 steps, in tokens', [{ Digest: digest, 'Raw events': raw, 'Times smaller': raw / digest }])
    const [one, sixteen] = [await timed(() => finish(['hi'])), await timed(() => finish(Array(16).fill('hi')))]
    printTable('Spawn to answer, real CLI and mocked model', [{ '1 session, ms': one, '16 at once, ms': sixteen }])
  } finally {
    await client.close()
    mock.close()
  }
}
