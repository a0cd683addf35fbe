import { bins, createSandbox, sdkServer, startHttpGateway, textOf, WireClient } from '@sluice-mcp/test-kit'

/** Past the 300 s after which `fetch` gives up on a silent server. */
const CALL_MS = 310_000

/** A client on stdio, a gateway, a second gateway over HTTP in each generation, and a server of each generation. */
export async function longCalls(): Promise<Record<string, boolean>> {
  const [near, far] = [createSandbox(), createSandbox()]
  const servers = { old: sdkServer(far, 'old', '1.x').entry, new: sdkServer(far, 'new', '2026 only').entry }
  const remote = await startHttpGateway(far, { mcpServers: servers }, { args: ['--pro-mode'] })
  const entry = { url: remote.url, headers: { Authorization: `Bearer ${remote.token}` } }
  const mcpServers = { http2025: { ...entry, protocol: '2025' }, http2026: { ...entry, protocol: '2026' } }
  const args = [bins.gateway, '--config', near.write('config.json', { mcpServers })]
  const client = new WireClient(process.execPath, args, { env: near.env, cwd: near.project })
  try {
    await client.initialize()
    const tools = Object.keys(mcpServers).flatMap((hop) => Object.keys(servers).map((name) => `${hop}/${name}__sleep`))
    const calls = tools.map(async (tool) => {
      const start = Date.now()
      const answer = textOf(await client.call('call_tool', { tool, args: { ms: CALL_MS } }))
      return [`${tool} answers "${answer}" after ${Math.round((Date.now() - start) / 1000)} s`, answer === 'awake']
    })
    return Object.fromEntries(await Promise.all(calls))
  } finally {
    await client.close()
    await remote.stop()
    for (const sandbox of [near, far]) sandbox.remove()
  }
}
