import { join } from 'node:path'
import { findWorktree, removeWorktree, startSession } from '@sluice-mcp/claude-process'
import { expect, test } from 'vitest'
import { setUp } from './set-up.js'

const FIX = '.claude/worktrees/fix'

test("a submodule's commits keep its worktree until the main checkout has them", async () => {
  const { env, cwd, git, commitIn, addSubmodule } = setUp()
  const path = join(cwd, FIX)
  addSubmodule('vendor/lib')
  git('worktree', 'add', '-b', 'worktree-fix', FIX)
  git('-C', FIX, 'submodule', 'update', '--init')
  commitIn(`${FIX}/vendor/lib`, 'fix.txt')
  git('-C', FIX, 'commit', '-am', 'Bump')
  git('merge', 'worktree-fix')
  git('-C', FIX, 'submodule', 'deinit', '--all')
  expect(await removeWorktree(path, { env })).toMatchObject({ removed: false, unmergedRepositories: ['vendor/lib'] })
  git('-C', 'vendor/lib', 'pull', join(cwd, '.git/worktrees/fix/modules/vendor/lib'), 'HEAD')
  commitIn('vendor/lib', 'later.txt')
  expect(await removeWorktree(path, { env })).toMatchObject({ removed: true })
})

test('a repository that was made and added in a worktree keeps it', async () => {
  const { env, cwd, git, commitIn } = setUp()
  git('worktree', 'add', '-b', 'worktree-fix', FIX)
  git('init', `${FIX}/app`)
  commitIn(`${FIX}/app`, 'a.txt')
  git('-C', FIX, 'add', 'app')
  git('-C', FIX, 'commit', '-m', 'Add')
  git('merge', 'worktree-fix')
  expect(await removeWorktree(join(cwd, FIX), { env })).toMatchObject({ removed: false, unmergedRepositories: ['app'] })
})

test('no worktree is made over a branch with unmerged commits', async () => {
  const { env, cwd, git, commitIn } = setUp()
  git('worktree', 'add', '-b', 'worktree-fix', FIX)
  commitIn(FIX, 'a.txt')
  git('worktree', 'remove', FIX)
  const start = () => startSession({ cwd, worktree: 'fix', env: { ...env, CLAUDE_CODE_BIN: join(cwd, 'none') } })
  await expect(start()).rejects.toThrow('worktree-fix has unmerged commits')
  git('merge', 'worktree-fix')
  await expect(start()).rejects.toMatchObject({ code: 'NOT_INSTALLED' })
})

test('a worktree of a submodule or of a bare clone is found and removed', async () => {
  const { sandbox, env, cwd, git, addSubmodule } = setUp({ '.gitignore': '*.db' })
  addSubmodule('lib')
  git('clone', '--bare', '.', 'clone/.bare')
  sandbox.write('project/clone/.git', 'gitdir: ./.bare')
  git('-C', 'clone', 'worktree', 'add', 'main', 'main')
  for (const [start, home] of Object.entries({ lib: 'lib', 'clone/main': 'clone/.bare' })) {
    const path = join(cwd, home, FIX)
    expect(findWorktree(join(cwd, start), 'fix')?.path).toBe(path)
    git('-C', start, 'worktree', 'add', '-b', 'worktree-fix', path)
    expect(findWorktree(path)).toEqual({ path, branch: 'worktree-fix' })
    sandbox.write(`project/${home}/${FIX}/a.db`, 'a')
    expect(await removeWorktree(path, { env })).toMatchObject({ removed: false, ignoredPaths: ['a.db'] })
    expect(await removeWorktree(path, { env, force: true })).toMatchObject({ removed: true })
    expect(git('-C', start, 'branch', '--list', 'worktree-fix')).toBe('')
  }
})
