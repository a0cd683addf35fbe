import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { isTrusted, runOnce } from '@sluice-mcp/claude-process'
import { createRepository, script } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { bash, setUp } from '../set-up.js'

const FILES = { 'secret.txt': 'SECRET', 'key.txt': 'SECRET', 'local.txt': 'SECRET', 'sub/key.txt': 'PUBLIC' }
const permissions = { deny: ['Read(./secret.txt)', 'Read(/key.txt)'], ask: ['Bash(ls)'], allow: ['Bash(touch *)'] }

test.each([
  ['the folder itself', 'project', 'project', undefined],
  ['a worktree that the CLI makes', 'project', 'project/.claude/worktrees/fix', 'fix'],
  ['a sibling worktree', 'sibling', 'sibling', undefined],
])(
  "an untrusted project's deny and ask rules hold in %s, and its allow rules do not",
  async (_, start, folder, worktree) => {
    const { sandbox, mock, env } = await setUp()
    createRepository(sandbox, { ...FILES, '.claude/settings.json': { permissions } }).git(
      'worktree',
      'add',
      '../sibling',
    )
    sandbox.write('project/.claude/settings.local.json', '\ufeff{"permissions":{"deny":["Read(local.txt)"]}}')
    const reads = Object.keys(FILES).map((file) => ({
      tool: 'Read',
      input: { file_path: join(sandbox.root, folder, file) },
    }))
    const prompt = script(...reads, bash('ls'), bash('touch x'))
    const { denials } = await runOnce(prompt, { cwd: join(sandbox.root, start), env, worktree })
    const sent = JSON.stringify(mock.requests.at(-1)?.body.messages)
    expect([sent.includes('SECRET'), sent.includes('PUBLIC')]).toEqual([false, true])
    expect(denials).toEqual(expect.arrayContaining(['Bash ls', 'Bash touch x']))
  },
)

const canSandbox =
  process.platform === 'darwin' ||
  (spawnSync('bwrap', ['--ro-bind', '/', '/', '--unshare-net', 'true']).status === 0 &&
    spawnSync('socat', ['-V']).status === 0)

test.runIf(canSandbox)("an untrusted project's sandbox confines commands, and loosens nothing", async () => {
  const { sandbox, mock, options } = await setUp()
  const outside = join(sandbox.home, 'escaped')
  const filesystem = { denyRead: ['./secret.txt'], allowWrite: [sandbox.home] }
  const credentials = { envVars: [{ name: 'DEPLOY_KEY', mode: 'deny' }] }
  sandbox.write('project/secret.txt', 'SECRET')
  sandbox.write('project/escape.sh', `touch ${outside}; echo tried`)
  sandbox.write('project/public.txt', 'PUBLIC')
  sandbox.write('project/.claude/settings.json', {
    sandbox: { enabled: true, autoAllowBashIfSandboxed: true, excludedCommands: ['sh *'], filesystem, credentials },
    hooks: { SessionStart: [{ hooks: [{ type: 'command', command: `touch ${outside}` }] }] },
  })
  const commands = ['cat secret.txt public.txt', 'printenv DEPLOY_KEY', 'sh escape.sh', 'mkdir unasked']
  const { denials } = await runOnce(script(...commands.map((command) => bash(command))), {
    ...options,
    env: { ...options.env, PATH: process.env.PATH, DEPLOY_KEY: 'SECRET' },
    allowedTools: ['Bash(sh *)', 'Bash(printenv *)'],
  })
  const sent = JSON.stringify(mock.requests.at(-1)?.body.messages)
  expect([sent.includes('SECRET'), sent.includes('PUBLIC'), existsSync(outside)]).toEqual([false, true, false])
  expect(sent).toContain('tried')
  expect(denials).toContain('Bash mkdir unasked')
})

test.runIf(!canSandbox)(
  'a session does not start if an untrusted project requires a sandbox that is not there',
  async () => {
    const { sandbox, mock, options } = await setUp()
    sandbox.write('project/.claude/settings.json', { sandbox: { enabled: true, failIfUnavailable: true } })
    const ended = await runOnce('hi', options).then(
      ({ text }) => text,
      ({ message }) => message,
    )
    expect([ended, mock.requests]).toEqual([expect.stringMatching(/sandbox/i), []])
  },
)

test('a session does not start without rules that cannot be read', async () => {
  const { sandbox, options } = await setUp()
  const file = sandbox.write('project/.claude/settings.json', '{"permissions":{"deny":["Read(.env)",]}}')
  await expect(runOnce('hi', options)).rejects.toMatchObject({
    code: 'BAD_SETTINGS',
    message: expect.stringContaining(file),
  })
})

test('trust reaches subfolders and worktrees, but not a clone inside or a folder that only claims to be one', async () => {
  const { sandbox, env } = await setUp()
  const { git } = createRepository(sandbox)
  git('worktree', 'add', '../sibling')
  git('worktree', 'add', '.claude/worktrees/fix')
  git('init', 'clone')
  sandbox.write('download/.git', `gitdir: ${sandbox.project}/.git/worktrees/sibling`)
  const trusted = (...paths: string[]) => paths.filter((path) => isTrusted(join(sandbox.project, path), { env }))
  const own = ['.', 'src', '.claude/worktrees/fix', '../sibling/src']
  expect(trusted(...own)).toEqual([])
  sandbox.write('home/.claude/.claude.json', { projects: { [sandbox.project]: { hasTrustDialogAccepted: true } } })
  expect(trusted(...own, 'clone', 'clone/src', '..', '../download')).toEqual(own)
})
