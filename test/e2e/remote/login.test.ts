import { mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import {
  addProgram,
  bins,
  onWindows,
  startOAuthServer,
  startRemoteServer,
  textOf,
  WireClient,
} from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { setUp } from '../cli/harness.js'

// On Windows the real browser would open: no PATH leads to its launcher.
async function protectedServer() {
  const issuer = await startOAuthServer()
  const server = await startRemoteServer({ kind: 'sessions', intercept: issuer.guard })
  const cli = setUp()
  onTestFinished(() => Promise.all([issuer.close(), server.close()]))
  const config = cli.configure({ a: { url: server.url } })
  const visit = 'fetch(process.argv[2]).then((response) => response.text())'
  for (const opener of ['xdg-open', 'open']) addProgram(cli.sandbox, opener, visit)
  return { issuer, server, config, ...cli }
}

test.skipIf(onWindows)(
  'a running daemon and a running gateway follow sluice login and logout, and open no browser themselves',
  async () => {
    const { issuer, config, sandbox, sluice } = await protectedServer()
    const gateway = new WireClient(process.execPath, [bins.gateway, '--pro-mode'], {
      env: sandbox.env,
      cwd: sandbox.project,
    })
    onTestFinished(() => gateway.close())
    await gateway.initialize()
    const listed = async () => (await gateway.request('tools/list')).result.tools.map(({ name }) => name)
    const advice = `Run \`sluice login a --config ${config}\``
    expect(await listed()).not.toContain('a__echo')
    expect(await sluice('call-tool a echo')).toMatchObject({ exitCode: 3, stderr: expect.stringContaining(advice) })
    expect(issuer.requests).toEqual([])

    gateway.notifications.length = 0
    const login = await sluice(['login', 'a', '--config', config])
    expect(login).toMatchObject({ exitCode: 0, stderr: expect.stringContaining(`${issuer.origin}/authorize?`) })
    expect((await sluice('call-tool a echo')).stdout).toBe('{}')
    await expect
      .poll(() => gateway.notifications.map(({ method }) => method))
      .toContain('notifications/tools/list_changed')
    expect(await listed()).toContain('a__echo')
    expect(textOf(await gateway.call('a__echo'))).toBe('{}')

    expect((await sluice('logout a')).stderr).toBe('Logged out of a.')
    expect((await sluice('call-tool a echo')).stderr).toContain(advice)
    expect(textOf(await gateway.call('a__echo'))).toContain(advice)
    expect(await listed()).not.toContain('a__echo')
    expect(issuer.issued.filter((token) => (gateway.stderr + login.stderr).includes(token))).toEqual([])
  },
)

test.skipIf(onWindows)(
  'processes that all find the token expired refresh it once, past the lock of one that was killed',
  async () => {
    const { issuer, server, sandbox, sluice } = await protectedServer()
    await sluice('login a')
    const files = readdirSync(sandbox.home, { recursive: true })
    const lock = join(sandbox.home, `${files.find((name) => /logins.+json$/.test(name))}.lock`)
    mkdirSync(lock)
    issuer.accessTokens.clear()
    const before = server.requests.length
    const calls = Promise.all([1, 2, 3].map(() => sluice('call-tool a echo --no-daemon')))
    // Each has been refused, and waits for the lock.
    await expect.poll(() => server.requests.length - before).toBeGreaterThanOrEqual(3)
    expect((await calls).map(({ stdout }) => stdout)).toEqual(['{}', '{}', '{}'])
    expect(issuer.requests.filter(({ params }) => params.grant_type === 'refresh_token')).toHaveLength(1)
  },
)

test.skipIf(onWindows)('--no-browser only prints the address, and Ctrl-C ends the wait', async () => {
  const { issuer, sluice } = await protectedServer()
  const login = sluice('login a --no-browser')
  login.stderr.on('data', (text) => text.includes('/authorize') && login.kill('SIGINT'))
  expect((await login).exitCode).toBe(130)
  expect(issuer.grants).toEqual([])
})
