import { createRepository, createSandbox } from '@sluice-mcp/test-kit'
import { onTestFinished } from 'vitest'

/** A repository in a sandbox that ends with the test. */
export function setUp(files: Record<string, unknown> = {}) {
  const sandbox = createSandbox()
  onTestFinished(sandbox.remove)
  const { git, commit } = createRepository(sandbox, files)
  git('config', '--global', 'protocol.file.allow', 'always')

  /** Commits one new file in another folder. */
  function commitIn(folder: string, name: string): void {
    sandbox.write(`project/${folder}/${name}`, `${name}\n`)
    git('-C', folder, 'add', name)
    git('-C', folder, 'commit', '-m', name)
  }
  function addSubmodule(path: string): void {
    git('clone', '.', '../upstream')
    git('submodule', 'add', '../upstream', path)
    commit({})
  }
  return { sandbox, env: sandbox.env, cwd: sandbox.project, git, commit, commitIn, addSubmodule }
}
