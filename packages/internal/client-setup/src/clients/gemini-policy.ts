import { attempt, filesAt, readFileText } from '@sluice-mcp/user-files'
import { parse } from 'smol-toml'
import * as z from 'zod'
import type { Rule } from '../rules/rule.js'
import { GEMINI_NAMES, toolsOfName } from '../rules/tool-names.js'

const ruleSchema = z.looseObject({
  toolName: z.union([z.string(), z.array(z.string())]).default('*'),
  mcpName: z.string().optional(),
  decision: z.string().optional(),
})
const policySchema = z.object({
  rule: z.array(ruleSchema).default([]),
  safety_checker: z.array(ruleSchema).default([]),
})
const CONDITIONS = ['argsPattern', 'toolAnnotations', 'subagent', 'modes', 'interactive']

/** A long name has `...` for its middle. With `bare`, a name without `mcp_` is that tool of any server. */
export function toolsOfGeminiName(name: string, bare: boolean): Rule['tools'] {
  if (bare && !name.startsWith('mcp_')) return () => [name]
  return toolsOfName(name.replace('...', '*'), GEMINI_NAMES)
}

/** Only a plain denial of one tool is carried. One of a whole server may have exceptions of a higher priority. */
export function policyRules(path: string, managed = false): Rule[] {
  return filesAt(path, '.toml', 1).flatMap((file) => {
    const text = readFileText(file)?.replace(/^\uFEFF/, '') ?? ''
    const policy = attempt(file, () => policySchema.parse(parse(text)))
    return [...(policy?.rule ?? []), ...(policy?.safety_checker ?? [])].flatMap((rule) =>
      [rule.toolName].flat().map((name): Rule => {
        const { mcpName, decision = 'check' } = rule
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
