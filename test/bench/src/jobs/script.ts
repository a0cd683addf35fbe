import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { repositoryRoot } from '@sluice-mcp/test-kit'
import { z } from 'zod'
import { type Job, type Side, toolCallSchema } from './job.js'

const FOLDER = join(repositoryRoot, 'test/bench/job-scripts')

const outcomeSchema = z.strictObject({
  /** Of the text that the model was shown, with placeholders. */
  digest: z.string(),
  /** The facts of the right answer that this text held. */
  facts: z.array(z.string()),
  isError: z.boolean(),
})

const scriptSchema = z.strictObject({
  version: z.literal(1),
  label: z.literal('model-written'),
  arrival: z.array(outcomeSchema),
  reads: z.array(z.strictObject({ call: toolCallSchema, outcome: outcomeSchema })),
  answer: z.string(),
})

export type Outcome = z.infer<typeof outcomeSchema>
/** The steps that a model took on one side of a job, without having seen its data. */
export type Script = z.infer<typeof scriptSchema>

const fileOf = (job: Job, side: Side): string => join(FOLDER, `${job.name}.${side}.json`)

export function loadScript(job: Job, side: Side): Script | undefined {
  const file = fileOf(job, side)
  return existsSync(file) ? scriptSchema.parse(JSON.parse(readFileSync(file, 'utf8'))) : undefined
}

export function saveScript(job: Job, side: Side, steps: Omit<Script, 'version' | 'label'>): void {
  const script: Script = { version: 1, label: 'model-written', ...steps }
  mkdirSync(FOLDER, { recursive: true })
  writeFileSync(fileOf(job, side), `${JSON.stringify(script, null, 2)}\n`)
}
