import { execFileSync } from 'node:child_process'
import type { Sandbox } from './sandbox.js'

export interface Repository {
  /** Runs git in the sandbox's project, and gives what it prints. */
  git(...args: string[]): string
  /** Writes these files of the project, and commits all that is there. */
  commit(files: Record<string, unknown>): void
}

/** Makes the sandbox's project a git repository with one commit. */
export function createRepository(sandbox: Sandbox, files: Record<string, unknown> = {}): Repository {
  sandbox.write('home/.gitconfig', '[user]\nname = Test\nemail = test@example.com\n')
  const git = (...args: string[]): string =>
    execFileSync('git', args, { cwd: sandbox.project, env: sandbox.env, encoding: 'utf8', stdio: 'pipe' }).trim()
  function commit(changed: Record<string, unknown>): void {
    for (const [path, content] of Object.entries(changed)) sandbox.write(`project/${path}`, content)
    git('add', '--all')
    git('commit', '--allow-empty', '--message=Change')
  }
  git('init', '--initial-branch=main')
  commit(files)
  return { git, commit }
}
