import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { BACKENDS, DONE, setUp } from '../harness.js'

/** A proxy that forwards nothing, and notes each host that was asked for. */
async function closedProxy() {
  const hosts = []
  const proxy = createServer((_, response) => response.writeHead(502).end())
  proxy.on('connect', (request, socket) => hosts.push(request.url) && socket.destroy())
  onTestFinished(() => proxy.close().closeAllConnections())
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  const address = `http://127.0.0.1:${proxy.address().port}`
  return { hosts, env: { HTTP_PROXY: address, HTTPS_PROXY: address, NO_PROXY: '127.0.0.1' } }
}

test.runIf(BACKENDS.includes('codex')).each([
  ['codex', 'home/.codex/config.toml', 'codex login'],
  ['opencode', 'home/.config/opencode/opencode.json', 'opencode auth login'],
])("%s gets no task where it is only installed, though a server's token is set", async (via, settings, advice) => {
  const { delegate, sandbox } = await setUp([DONE])
  const { hosts, env } = await closedProxy()
  sandbox.write(settings, '')
  const { report, exitCode } = await delegate(`--via ${via}`, { env: { ...env, HF_TOKEN: 'made-up' } })
  expect(hosts.filter((host) => /openai|opencode|huggingface/.test(host))).toEqual([])
  expect([exitCode, JSON.stringify(report)]).toEqual([3, expect.stringContaining(advice)])
})

test.runIf(BACKENDS.includes('opencode'))('opencode takes the provider that it has a login for', async () => {
  const { delegate, sandbox } = await setUp([DONE])
  const { hosts, env } = await closedProxy()
  sandbox.write('home/.config/opencode/opencode.json', {})
  sandbox.write('home/.local/share/opencode/auth.json', { groq: { type: 'api', key: 'made-up' } })
  await delegate('--via opencode', { env: { ...env, HF_TOKEN: 'made-up' } })
  expect([...new Set(hosts)]).toEqual(['api.groq.com:443'])
})
