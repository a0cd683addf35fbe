import { readFileSync } from 'node:fs'
import { type PolicyRule, parsePolicy, policyFiles } from '@sluice-mcp/gemini-policies'
import { readOrExplain } from '@sluice-mcp/user-files'
import type { Machine } from '../machine.js'
import type { Rule } from '../rules/rule.js'
import { GEMINI_NAMES, toolsOfName } from '../rules/tool-names.js'

const CONDITIONS = ['argsPattern', 'toolAnnotations', 'subagent', 'modes', 'interactive']

export const geminiHome = ({ env, home }: Machine): string => env.GEMINI_CLI_HOME || home

/** A long name has `...` for its middle. With `bare`, a name without `mcp_` is that tool of any server. */
export function toolsOfGeminiName(name: string, bare: boolean): Rule['tools'] {
  if (bare && !name.startsWith('mcp_')) return () => [name]
  return toolsOfName(name.replace('...', '*'), GEMINI_NAMES)
}

function toolsCovered({ toolName, mcpName }: PolicyRule, server: string): string[] {
  if (![undefined, '*', server].includes(mcpName)) return []
  return toolName.flatMap((name) => toolsOfGeminiName(name, mcpName !== undefined)(server))
}

/** Such a rule also covers the shell, so the client has already asked about the command that runs Sluice. */
const coversEveryTool = ({ toolName, mcpName }: PolicyRule): boolean => mcpName === undefined && toolName.includes('*')

/**
 * The restrictions among policies of one tier. Sluice knows no conditions and no exceptions, so one of them gives way
 * only to a plain rule of a higher priority for the whole server.
 */
export function policyRules(paths: string[], machine: Machine, project?: string): Rule[] {
  const surroundings = { home: geminiHome(machine), cwd: project ?? machine.cwd, env: machine.env }
  const policies = policyFiles(paths, surroundings).flatMap((file) =>
    (readOrExplain(file, () => parsePolicy(readFileSync(file)).rule) ?? []).map((rule) => ({ file, rule })),
  )
  const plain = policies.map(({ rule }) => rule).filter((rule) => CONDITIONS.every((key) => !(key in rule)))
  const isOverruled = ({ priority }: PolicyRule, server: string): boolean =>
    plain.some((other) => other.priority > priority && toolsCovered(other, server).includes('*'))

  return policies
    .filter(({ rule }) => rule.decision === 'deny' || (rule.decision === 'ask_user' && !coversEveryTool(rule)))
    .map(({ file, rule }) => ({
      effect: rule.decision === 'deny' ? 'deny' : 'ask',
      says: `a policy ${rule.decision === 'deny' ? 'denies' : 'asks about'} ${rule.toolName.join(', ')}`,
      file,
      project,
      tools: (server) => (isOverruled(rule, server) ? [] : toolsCovered(rule, server)),
    }))
}
