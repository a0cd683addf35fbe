// Files as version 0.1.0 wrote them. Its journals and backups are in client-setup's migrate-from-0.1.test.ts.
import { hash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startOAuthServer, startRemoteServer } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { setUp } from './cli/harness.js'

function store(folder, name, content) {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  writeFileSync(join(folder, name), content, { mode: 0o600 })
}

test('a consent still holds, and only for the servers that it was given to', async () => {
  const { sandbox, sluice, stateFolder } = setUp()
  const a = { note: 'mine', tools: ['echo'], env: { PORT: 8080 }, args: ['server.js'], command: 'node' }
  const mcpServers = {
    a: { ...a, envFile: '.env', timeout: 5000 },
    b: { headers: { 'X-Team': 'shop' }, url: 'http://127.0.0.1:9/mcp', type: 'http', disabled: true },
  }
  const path = sandbox.write('project/.mcp.json', { mcpServers })
  sandbox.write('project/.env', 'A=1\n')
  sandbox.write('project/server.js', 'console.error("I was started")')
  const digest = 'cf6c87704e9d16b39de9d829601847fdb12f121c32c06c08acad8026ef6f2242'
  const consent = JSON.stringify({ format: 1, path, digest })
  store(join(stateFolder, 'trusted'), `${hash('sha256', path).slice(0, 32)}.json`, consent)

  expect((await sluice('call-tool a echo --no-daemon')).stderr).toContain('I was started')
  sandbox.write('project/.env', 'A=2\n')
  expect((await sluice('call-tool a echo --no-daemon')).stderr).toContain('have changed, so nothing was run')
})

test('a login is still used', async () => {
  const issuer = await startOAuthServer()
  const server = await startRemoteServer({ kind: 'sessions', intercept: issuer.guard })
  onTestFinished(() => Promise.all([issuer.close(), server.close()]))
  issuer.accessTokens.set('access-1', { account: 'ada', scope: 'read' })
  const { sluice, configure, stateFolder } = setUp()
  configure({ a: { url: server.url } })
  expect((await sluice('call-tool a echo --no-daemon')).stderr).toContain('sluice login a')

  const login = {
    format: 1,
    id: 'login-1',
    tokens: { access: 'access-1', refresh: 'refresh-1', renewAt: Date.now() + 3_000_000 },
    scope: 'read',
    authorizationServerUrl: issuer.origin,
    client: { client_id: 'client-1' },
    resource: server.url,
  }
  const name = `${hash('sha256', JSON.stringify(['a', server.url])).slice(0, 32)}.json`
  store(join(stateFolder, 'logins'), name, JSON.stringify(login))
  expect(await sluice('call-tool a echo --no-daemon')).toMatchObject({ exitCode: 0, stdout: '{}' })
})

test('a stored result is still read whole', async () => {
  const { sluice, cacheFolder } = setUp()
  const id = 'r12345678901234567890123456789'
  const text = 'Hà Nội 😀\nМосква\n'.repeat(5000)
  const name = `${hash('sha256', JSON.stringify(['local', id]))}.v1`
  store(join(cacheFolder, 'results'), name, Buffer.from(text, 'utf16le'))
  expect((await sluice(['read-result', id], { stripFinalNewline: false })).stdout).toBe(text)
})
