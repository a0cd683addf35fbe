import { type Config, configSchema } from '@sluice-mcp/catalog'
import { trimRulesSchema } from '@sluice-mcp/results'
import { nearNames } from '@sluice-mcp/spelling'
import * as z from 'zod'

/** A misspelt `deny` would deny nothing, so no key is let through. */
function strict<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape)
  const explain = (key: string): string => {
    const [near] = nearNames(key, known)
    return `unknown key "${key}". ${near ? `Did you mean "${near}"?` : `Known: ${known.join(', ')}.`}`
  }
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? issue.keys.map(explain).join(' ') : undefined),
  })
}

const names = z.array(z.string().trim().min(1))

const model = z.string().regex(/^\w\S*$/, 'expected a model name, such as haiku')
const modelsSchema = strict({ gemini: model, claude: model, codex: model, copilot: model, opencode: model })
const delegatesSchema = strict({
  order: z.array(modelsSchema.keyof()).min(1).describe('Only these are tried. By default, all that are installed'),
  models: modelsSchema.partial().describe('The model of each. By default a cheap one'),
})

const settingsSchema = strict({
  groups: z.record(z.string(), names).describe('Named sets of tools, for GROUPS'),
  presets: z.record(z.string(), strict({ groups: names, tools: names }).partial()).describe('Named scopes, for PRESET'),
  base: names.describe('Listed in every scope'),
  deny: names.describe('Never listed, found or called. Beats everything'),
  ask: names.describe('The user is asked before each call. Beats allow'),
  allow: names.describe('Run through call_tool and run_code without a question'),
  reads: names.describe('Count as marked read-only'),
  delegates: delegatesSchema.partial().describe('The agent CLIs that sluice run hands a task to'),
  trim: trimRulesSchema,
  maxResultTokens: z.int().nonnegative().describe('Larger results are previewed or paged. 0 turns that off'),
  log: z.enum(['calls', 'full', 'off']).describe('What sluice log keeps. "full" adds arguments and results'),
  changes: z.enum(['report', 'hold']).describe('"hold" withholds new and changed tools until they are accepted'),
}).partial()

export type Settings = z.infer<typeof settingsSchema>

/** Another program may have a `log`, `changes` or `delegates` of its own, so these count only if they restrict Sluice. */
function isMisplaced(key: string, value: unknown): boolean {
  if (key === 'log') return value === 'off'
  if (key === 'changes') return value === 'hold'
  if (key === 'delegates') return delegatesSchema.pick({ order: true }).loose().safeParse(value).success
  return key in settingsSchema.shape
}

const ownKeySchema = z.looseObject({ sluice: settingsSchema.optional() }).superRefine((document, context) => {
  for (const key of Object.keys(document).filter((key) => key !== 'sluice')) {
    const misspelt = nearNames('sluice', [key]).length > 0 && key.length < 10
    if (!misspelt && !isMisplaced(key, document[key])) continue
    context.addIssue({
      code: 'custom',
      path: [key],
      message: misspelt ? 'did you mean "sluice"?' : 'this key belongs under "sluice"',
    })
  }
})

export const readSettings = (config: Config): Settings => config.parse(ownKeySchema).sluice ?? {}

/** For editors. */
export const configJsonSchema = (): object =>
  z.toJSONSchema(z.looseObject({ ...configSchema.shape, ...ownKeySchema.shape }), { io: 'input', target: 'draft-7' })
