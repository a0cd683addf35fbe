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
