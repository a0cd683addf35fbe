import { parse } from 'smol-toml'
import * as z from 'zod'

const ruleSchema = z.looseObject({
  toolName: z.union([z.string().transform((name) => [name]), z.array(z.string())]).default(['*']),
  mcpName: z.string().optional(),
  decision: z.enum(['allow', 'deny', 'ask_user']),
  priority: z.int().min(0).max(999).default(0),
})
const policySchema = z.object({
  rule: z.array(ruleSchema).default([]),
  safety_checker: z.array(z.looseObject({})).default([]),
})

export type PolicyRule = z.infer<typeof ruleSchema>
export type Policy = z.infer<typeof policySchema>

/** Throws a TomlError or a ZodError. */
export const parsePolicy = (bytes: Uint8Array): Policy => policySchema.parse(parse(new TextDecoder().decode(bytes)))
