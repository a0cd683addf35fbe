import { join } from 'node:path'
import { type Changes, readChanges, takeSnapshot } from '@sluice-mcp/claude-process'
import { expect, test } from 'vitest'
import { setUp } from './set-up.js'

const pathsOf = ({ files }: Changes): string[] => files.map(({ path }) => path)

test.each(['.', 'sub'])('a change of the ignore rules neither adds nor deletes a file in %s', async (folder) => {
  const { sandbox, env, cwd: root } = setUp({ [`${folder}/.gitignore`]: '*.key\nout/\n' })
  const cwd = join(root, folder)
  const write = (name: string, text: string) => sandbox.write(`project/${folder}/${name}`, text)
  for (const name of ['.env', 'a.key', 'b.key', 'out/deep/old', 'drafts/c.key', 'drafts/d']) write(name, 'SECRET\n')
  const snapshot = await takeSnapshot(cwd, { env })
  write('.gitignore', '.env\n')
  write('b.key', 'SECRET\nmore\n')
  write('out/new', 'PUBLIC\n')
  const { files, diff } = await readChanges(cwd, { env, snapshot, paths: ['.'] })
  expect(files).toEqual([
    { path: '.gitignore', status: 'modified', added: 1, removed: 2 },
    { path: 'b.key', status: 'modified' },
    { path: 'out/new', status: 'added', added: 1, removed: 0 },
  ])
  expect(diff).toContain('PUBLIC')
  expect(diff).not.toContain('SECRET')
})

test('an ignored file that is committed counts as added', async () => {
  const { sandbox, env, cwd, git, commitIn } = setUp({ '.gitignore': '.env' })
  sandbox.write('project/.env', 'a')
  const start = { base: git('rev-parse', 'HEAD'), snapshot: await takeSnapshot(cwd, { env }) }
  git('add', '--force', '.env')
  commitIn('.', 'own.txt')
  expect(pathsOf(await readChanges(cwd, { ...start, env }))).toEqual(['.env', 'own.txt'])
})

test('a denied file counts only once it is touched', async () => {
  const { sandbox, env, cwd, git } = setUp({ 'tracked.key': 'a' })
  for (const name of ['tracked.key', 'new.key']) sandbox.write(`project/${name}`, 'SECRET')
  const options = { env, disallowedTools: ['Read(*.key)'] }
  const snapshot = await takeSnapshot(cwd, options)
  const read = () => readChanges(cwd, { ...options, snapshot, paths: ['.'] })
  expect(await read()).toMatchObject({ base: git('rev-parse', 'HEAD'), files: [], diff: '' })
  sandbox.write('project/new.key', 'SECRET too')
  expect(await read()).toMatchObject({ files: [{ path: 'new.key', status: 'modified', denied: true }], diff: '' })
})

test('a snapshot that is a bare tree is read', async () => {
  const { sandbox, env, cwd, git } = setUp()
  sandbox.write('project/draft.txt', 'a')
  git('add', '.')
  const snapshot = git('write-tree')
  expect(await readChanges(cwd, { env, snapshot })).toMatchObject({ base: snapshot, files: [] })
})

test.each(['rebase', 'merge'])('what a %s brings in is left out, and merged work still counts', async (command) => {
  const { env, cwd, git, commit, commitIn } = setUp()
  const base = git('rev-parse', 'HEAD')
  git('worktree', 'add', '-b', 'fix', '../fix')
  commitIn('../fix', 'own.txt')
  commit({ 'other.txt': 'other' })
  git('-C', '../fix', command, 'main')
  const read = (ownOnly?: boolean) => readChanges(join(cwd, '../fix'), { env, base, ownOnly })
  expect(await read(true)).toMatchObject({ base: git('rev-parse', 'main'), files: [{ path: 'own.txt' }] })
  expect(pathsOf(await read())).toEqual(['other.txt', 'own.txt'])
  git('merge', 'fix')
  expect(pathsOf(await read(true))).toEqual(['own.txt'])
})

test("a merge leaves out the branch's earlier commits and edits too", async () => {
  const { sandbox, env, cwd, git, commit, commitIn } = setUp({ 'gone.txt': 'a' })
  git('worktree', 'add', '-b', 'other', '../other')
  git('-C', '../other', 'rm', 'gone.txt')
  commitIn('../other', 'other.txt')
  commit({ 'earlier.txt': 'a' })
  sandbox.write('project/draft.txt', 'a')
  const start = { base: git('rev-parse', 'HEAD'), snapshot: await takeSnapshot(cwd, { env }) }
  commitIn('.', 'own.txt')
  git('merge', 'other')
  expect(pathsOf(await readChanges(cwd, { ...start, env, ownOnly: true }))).toEqual(['own.txt'])
})

test('a new file outside a sparse checkout is counted', async () => {
  const { sandbox, env, cwd, git } = setUp({ 'src/a': 'a', 'docs/a': 'a' })
  git('sparse-checkout', 'set', 'src')
  sandbox.write('project/docs/before', 'a')
  const snapshot = await takeSnapshot(cwd, { env })
  sandbox.write('project/docs/after', 'a')
  expect(pathsOf(await readChanges(cwd, { env, snapshot }))).toEqual(['docs/after'])
})

test('a changed submodule and an untracked repository are named, and a worktree is not', async () => {
  const { sandbox, env, cwd, git, addSubmodule } = setUp()
  addSubmodule('lib')
  git('worktree', 'add', '.claude/worktrees/fix')
  expect((await readChanges(cwd, { env })).nestedRepositories).toBeUndefined()
  sandbox.write('project/lib/new.txt', 'a')
  git('init', 'app')
  expect((await readChanges(cwd, { env, paths: ['lib/new.txt'] })).nestedRepositories).toEqual(['lib', 'app'])
})
