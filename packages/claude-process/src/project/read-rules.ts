import { dirname, parse, relative, sep } from 'node:path'
import { homeFolder } from '@sluice-mcp/find-program'
import { findCheckout } from '../git/checkout.js'
import { type Environment, isInside, realPath } from '../paths.js'
import { managedSettingsFile, projectSettingsFiles, readClaudeSettings, userSettingsFile } from './settings-files.js'

interface PathRule {
  /** In the syntax of `.gitignore`. */
  pattern: string
  from: string
}

/** Whether a deny rule keeps a session in `cwd` from reading a file. */
export async function createReadCheck(
  cwd: string,
  disallowedTools: string[],
  env: Environment = process.env,
): Promise<(path: string) => boolean> {
  const { default: ignore } = await import('ignore')
  const denials = (file: string): string[] => readClaudeSettings(file).permissions.deny
  // A worktree lacks those of its repository's settings that are not committed.
  const projectFiles = [cwd, findCheckout(cwd)?.mainRoot ?? cwd].flatMap((folder) => projectSettingsFiles(folder))
  const projectRules = [...disallowedTools, ...[...projectFiles, managedSettingsFile()].flatMap(denials)]
  const userFile = userSettingsFile(env)
  const matchers = [
    ...projectRules.flatMap((rule) => pathRules(rule, cwd, cwd, env)),
    ...denials(userFile).flatMap((rule) => pathRules(rule, dirname(userFile), cwd, env)),
  ].map(({ pattern, from }) => ({ from: realPath(from), matcher: ignore().add(pattern) }))
  return (path) =>
    matchers.some(
      ({ from, matcher }) => isInside(from, path) && matcher.ignores(relative(from, path).replaceAll(sep, '/')),
    )
}

/** `anchor` is where a pattern with one leading slash starts. As on the command line, one text may hold several rules. */
function pathRules(rules: string, anchor: string, cwd: string, env: Environment): PathRule[] {
  return [...rules.matchAll(/(?<![^\s,])Read(?:\((.*?)\))?(?=$|[\s,])/g)].map(([, pattern = '**']) => {
    if (pattern.startsWith('//')) return { from: parse(cwd).root, pattern: withoutDrive(pattern.slice(1)) }
    if (pattern.startsWith('~/')) return { from: homeFolder(env), pattern: pattern.slice(1) }
    return pattern.startsWith('/') ? { from: anchor, pattern } : { from: cwd, pattern: pattern.replace(/^\.\//, '') }
  })
}

/** On Windows, a rule writes `C:\Users` as `//c/Users`. */
const withoutDrive = (pattern: string): string =>
  process.platform === 'win32' ? pattern.replace(/^\/[a-z](?=\/)/i, '') : pattern
