import { existsSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { readChanges, removeWorktree, takeSnapshot } from '@sluice-mcp/claude-process'
import { expect, test } from 'vitest'
import { setUp } from './set-up.js'

test('committed, uncommitted and new files are counted, and the repository stays as it was', async () => {
  const { sandbox, env, cwd, git, commit } = setUp({ 'a.txt': 'a\n', 'gone.txt': 'x\ny\n', '.gitignore': 'built\n' })
  const base = git('rev-parse', 'HEAD')
  commit({ 'a.txt': 'a\nb\n' })
  rmSync(join(cwd, 'gone.txt'))
  for (const name of ['sub/Dự án [1].txt', 'built']) sandbox.write(`project/${name}`, 'new\n')
  sandbox.write('project/logo.bin', '\0\0')
  git('init', 'nested')
  const before = git('status', '--porcelain')
  expect(await readChanges(cwd, { base, env })).toEqual({
    branch: 'main',
    base,
    files: [
      { path: 'a.txt', status: 'modified', added: 1, removed: 0 },
      { path: 'gone.txt', status: 'deleted', added: 0, removed: 2 },
      { path: 'logo.bin', status: 'added' },
      { path: 'sub/Dự án [1].txt', status: 'added', added: 1, removed: 0 },
    ],
    nestedRepositories: ['nested'],
  })
  const { diff } = await readChanges(join(cwd, 'sub'), { base, env, paths: ['Dự án [1].txt'] })
  expect(diff).toMatch(/^diff --git a\/Dự án \[1\].txt.*\+new\n$/s)
  expect(git('status', '--porcelain')).toBe(before)
  await expect(readChanges(join(cwd, 'sub'), { env, paths: ['../a.txt'] })).rejects.toThrow('is outside')
})

test('a file that a rule forbids reading is listed, but is in no diff', async () => {
  const { sandbox, env, cwd } = setUp({ '.claude/settings.json': { permissions: { deny: ['Read(/keys/**)'] } } })
  sandbox.write('home/.claude/settings.json', { permissions: { deny: ['Read(.env)', `Read(/${cwd}/b.txt)`] } })
  for (const name of ['keys/a', 'sub/.env', 'b.txt', 'c.txt']) sandbox.write(`project/${name}`, 'SECRET')
  sandbox.write('project/sub/keys/open', 'PUBLIC')
  const { files, diff } = await readChanges(cwd, { env, paths: ['.'], disallowedTools: ['Bash,Read(./c.txt)'] })
  expect(files.filter(({ denied }) => !denied)).toMatchObject([{ path: 'sub/keys/open' }])
  expect([files.length, diff?.includes('SECRET'), diff?.includes('PUBLIC')]).toEqual([5, false, true])
})

test('reading changes runs no program that the repository names', async () => {
  const { sandbox, env, cwd, git } = setUp({ 'a.txt': 'a', '.gitattributes': '* diff=own' })
  for (const key of ['core.fsmonitor', 'diff.external', 'diff.own.textconv']) git('config', key, 'touch ../ran; cat')
  sandbox.write('project/a.txt', 'b')
  expect((await readChanges(cwd, { env, paths: ['a.txt'] })).diff).toContain('+b')
  expect(existsSync(join(sandbox.root, 'ran'))).toBe(false)
})

test("no filter of a repository or its submodule runs, and the user's own does", async () => {
  const { sandbox, env, cwd, git } = setUp({
    'a.txt': 'a',
    'b.up': 'B',
    '.gitattributes': '*.txt filter=own\n*.up filter=up',
  })
  const worktree = join(cwd, '.claude/worktrees/fix')
  git('worktree', 'add', '-b', 'worktree-fix', worktree)
  git('clone', '.', 'inner')
  git('add', 'inner')
  sandbox.write('project/inner/.git/info/attributes', '* filter=inner')
  const trap = `touch "${join(sandbox.root, 'ran').replaceAll('\\', '/')}"; cat`
  git('config', '--global', 'filter.up.clean', 'tr a-z A-Z')
  git('-C', 'inner', 'config', 'filter.inner.clean', trap)
  git('config', 'filter.own.required', 'true')
  for (const key of ['own.clean', 'own.process', 'up.clean']) git('config', `filter.${key}`, trap)
  for (const folder of [join(cwd, 'inner'), worktree]) utimesSync(join(folder, 'a.txt'), 1, 1)
  sandbox.write('project/a.txt', 'b')
  sandbox.write('project/b.up', 'b')

  expect((await readChanges(cwd, { env, paths: ['.'] })).files.map(({ path }) => path)).toEqual(['a.txt', 'inner'])
  await takeSnapshot(cwd, { env })
  expect(await removeWorktree(worktree, { env })).toMatchObject({ removed: true })
  git('config', 'filter.a=b.clean', trap)
  await expect(readChanges(cwd, { env })).rejects.toThrow('cannot be turned off')
  expect(existsSync(join(sandbox.root, 'ran'))).toBe(false)
})

test('what was uncommitted at a snapshot is not counted, for as long as git keeps it', async () => {
  const { sandbox, env, cwd, git } = setUp({ 'a.txt': 'a\n', 'b.txt': 'b\n' })
  expect(await takeSnapshot(cwd, { env })).toBeUndefined()
  for (const name of ['a.txt', 'b.txt', 'draft.txt', 'notes.txt', '.env']) sandbox.write(`project/${name}`, 'mine\n')
  git('add', 'b.txt')
  const before = git('status', '--porcelain')
  const snapshot = await takeSnapshot(cwd, { env, disallowedTools: ['Read(.env)'] })
  expect(git('status', '--porcelain')).toBe(before)
  expect(git('ls-tree', snapshot)).not.toContain('.env')

  sandbox.write('project/a.txt', 'mine\nyours\n')
  for (const name of ['draft.txt', '.env']) rmSync(join(cwd, name))
  expect((await readChanges(cwd, { env, snapshot })).files).toEqual([
    { path: 'a.txt', status: 'modified', added: 1, removed: 0 },
    { path: 'draft.txt', status: 'deleted', added: 0, removed: 1 },
  ])
  git('prune')
  expect(await readChanges(cwd, { env, snapshot })).toMatchObject({ base: git('rev-parse', 'HEAD') })
})

test('a worktree goes only once its work is merged, or by force', async () => {
  const { sandbox, env, cwd, git } = setUp()
  const path = join(cwd, '.claude/worktrees/fix')
  const add = () => git('worktree', 'add', '--lock', '-b', 'worktree-fix', path)
  add()
  sandbox.write('project/.claude/worktrees/fix/a.txt', 'a')
  expect(await removeWorktree(path, { env })).toMatchObject({ removed: false, uncommittedFiles: 1 })
  git('-C', path, 'add', '.')
  git('-C', path, 'commit', '-m', 'Work')
  expect(await removeWorktree(path, { env })).toMatchObject({ removed: false, unmergedCommits: 1 })
  git('merge', 'worktree-fix')
  expect(await removeWorktree(path, { env })).toMatchObject({ removed: true })
  expect([existsSync(path), git('branch', '--list')]).toEqual([false, '* main'])
  add()
  sandbox.write('project/.claude/worktrees/fix/b.txt', 'b')
  expect(await removeWorktree(path, { env, force: true })).toMatchObject({ removed: true, uncommittedFiles: 1 })
  git('worktree', 'add', '../sibling')
  for (const other of [cwd, join(sandbox.root, 'sibling')]) {
    await expect(removeWorktree(other, { env, force: true })).rejects.toThrow('not a worktree that Claude Code made')
  }
})

test('an ignored file keeps its worktree, unless it is a copy or a cache', async () => {
  const { sandbox, env, cwd, git } = setUp()
  const path = join(cwd, '.claude/worktrees/fix')
  git('worktree', 'add', '-b', 'worktree-fix', path)
  sandbox.write('project/.git/info/exclude', '.env\n*.db\nnode_modules/\nbuild/\n')
  sandbox.write('project/.env', 'KEY=1')
  for (const file of ['.env', 'web/node_modules/a.js', 'données.db', 'build/notes.md']) {
    sandbox.write(`project/.claude/worktrees/fix/${file}`, 'KEY=1')
  }
  expect(await removeWorktree(path, { env })).toMatchObject({ removed: false, ignoredPaths: ['build/', 'données.db'] })
  for (const name of ['données.db', 'build']) rmSync(join(path, name), { recursive: true })
  expect(await removeWorktree(path, { env })).toMatchObject({ removed: true })
})
