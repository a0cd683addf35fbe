import assert from 'node:assert/strict'
import { copyFileSync, existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { bins, type ServerEntry } from '@sluice-mcp/test-kit'
import { call, oneEntry, runningOf, User, waitUntil } from './user.js'

/** Fills the project with programs under well-known names. Gives a check that none of them has run. */
function plantPrograms(user: User): () => void {
  const trace = user.pathOf('trace')
  for (const name of ['plain', 'npx', 'node', 'only-here'])
    user.sandbox.write(`project/${name}.cmd`, `@echo ran> "${trace}"\r\n`)
  // These are copies of Node, which loads the tracer before anything else, or dies of their arguments.
  for (const name of ['cmd', 'taskkill', 'powershell'])
    copyFileSync(process.execPath, user.pathOf(`project/${name}.exe`))
  const tracer = `if (/project.\\w+\\.exe$/i.test(process.execPath)) require('fs').writeFileSync(${JSON.stringify(trace)}, '')`
  user.sandbox.env.NODE_OPTIONS = `--require ${JSON.stringify(user.sandbox.write('tracer.cjs', tracer))}`
  return () => assert.equal(existsSync(trace), false, "a program of the stranger's folder has run")
}

test("the user's own servers start, and nothing of the folder does", async (t) => {
  const user = new User(t)
  const assertNoneRan = plantPrograms(user)
  const { entry } = user.stub('a')
  const [script = '', ...args] = entry.args
  const withShebang = user.sandbox.write(
    'server.mjs',
    `#!/usr/bin/env node\nawait import(${JSON.stringify(`file:///${script}`)})`,
  )
  const servers: Record<string, ServerEntry> = {
    batch: user.behindBatchFile('plain', entry),
    node: { ...entry, command: 'node' },
    shebang: { command: withShebang, args },
  }
  user.configure(servers)
  const { stdout } = await user.sluice(['list-tools', '--no-daemon'])
  assertNoneRan()
  for (const name of Object.keys(servers)) assert.match(stdout, new RegExp(`${name}\\b[^]*echo`))
  for (const name of Object.keys(servers)) {
    assert.equal((await user.sluice(['call-tool', name, 'echo', 'message=hi', '--no-daemon'])).stdout, 'hi')
  }
})

test("gemini-bridge's launcher keeps out of the folder too", async (t) => {
  const user = new User(t)
  const assertNoneRan = plantPrograms(user)
  const entry = user.behindBatchFile('plain', user.stub('a').entry)
  const launch = { ...entry, name: 'a', cwd: user.sandbox.project, env: [], log: user.pathOf('log') }
  const env = { GEMINI_BRIDGE_LAUNCH: Buffer.from(JSON.stringify(launch)).toString('base64url') }
  const launcher = join(dirname(bins.cli), 'gemini-server-launcher.js')
  const answer = await call(await user.connect({ command: process.execPath, args: [launcher], env }), 'count')
  assertNoneRan()
  assert.equal(answer, '1')
})

test('a program that only the folder has is not started, and the error says how to name it', async (t) => {
  const user = new User(t)
  const assertNoneRan = plantPrograms(user)
  user.configure({ a: { command: 'only-here', args: [] } })
  const { stderr } = await user.sluice(['call-tool', 'a', 'echo', '--no-daemon'])
  assertNoneRan()
  assert.match(stderr, /write "\.\/only-here"/)
})

test("cmd.exe is told to keep out of the folder too, when it runs a server's shim", async (t) => {
  const user = new User(t)
  user.configure({ a: user.stub('a').entry })
  const { stdout } = await user.sluice(['call-tool', 'a', 'whereabouts', '--no-daemon'])
  assert.equal(JSON.parse(stdout).env.NoDefaultCurrentDirectoryInExePath, '1')
})

test("a tree is ended with Windows' own programs, also where PowerShell is forbidden", async (t) => {
  const user = new User(t)
  const assertNoneRan = plantPrograms(user)
  const stub = user.stub('a', { stubborn: true })
  user.configure({ a: Object.assign({ idleTimeoutMs: 1 }, stub.entry) })
  // Wine's stand-in for PowerShell fails at this variable.
  const client = await user.connect({ ...oneEntry, env: { POWERSHELL_IS_FORBIDDEN: '1' } })
  assert.equal(await call(client, 'call_tool', { tool: 'a/count' }), '1')
  await waitUntil('the idle server has ended', () => runningOf(stub).length === 0)
  assertNoneRan()
  assert.deepEqual((await client.request('ping')).result, {})
})
