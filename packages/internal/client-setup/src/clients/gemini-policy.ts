import { readFileSync } from 'node:fs'
import { parsePolicy } from '@sluice-mcp/gemini-policies'
import { attempt, filesAt } from '@sluice-mcp/user-files'
import type { Rule } from '../rules/rule.js'
import { GEMINI_NAMES, toolsOfName } from '../rules/tool-names.js'

const CONDITIONS = ['argsPattern', 'toolAnnotations', 'subagent', 'modes', 'interactive']

/** A long name has `...` for its middle. With `bare`, a name without `mcp_` is that tool of any server. */
export function toolsOfGeminiName(name: string, bare: boolean): Rule['tools'] {
  if (bare && !name.startsWith('mcp_')) return () => [name]
  return toolsOfName(name.replace('...', '*'), GEMINI_NAMES)
}

/** Only a plain denial of one tool is carried. One of a whole server may have exceptions of a higher priority. */
export function policyRules(path: string, managed = false): Rule[] {
  return filesAt(path, '.toml', 1).flatMap((file) => {
    const policy = attempt(file, () => parsePolicy(readFileSync(file)))
    return (policy?.rule ?? []).flatMap((rule) =>
      rule.toolName.map((name): Rule => {
        const { mcpName, decision } = rule
        const plain = !managed && !name.includes('*') && !CONDITIONS.some((key) => key in rule)
        const covered = toolsOfGeminiName(name, mcpName !== undefined)
        return {
          effect: decision === 'allow' || (decision === 'deny' && plain) ? decision : 'keep',
          says: `the ${managed ? 'managed ' : ''}${decision} policy for ${name} covers it`,
          file,
          tools: (server) => ([undefined, '*', server].includes(mcpName) ? covered(server) : []),
        }
      }),
    )
  })
}
