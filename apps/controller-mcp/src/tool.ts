import * as z from 'zod'
import { ControllerError } from './error.js'
import type { ProcessTable } from './sessions/process-table.js'
import type { Settings } from './settings.js'

export interface ToolContext {
  settings: Settings
  table: ProcessTable
  signal: AbortSignal
  progress(message: string): void
}

interface Definition<Shape extends z.ZodRawShape> {
  name: string
  description: string
  effect: 'read-only' | 'additive' | 'destructive'
  input: Shape
  /** An answer whose `outcome` is `error` is marked as an error. */
  run(args: z.infer<z.ZodObject<Shape>>, context: ToolContext): Promise<object> | object
}

export interface Tool extends Omit<Definition<z.ZodRawShape>, 'run'> {
  run(args: unknown, context: ToolContext): Promise<object>
}

export function defineTool<Shape extends z.ZodRawShape>(definition: Definition<Shape>): Tool {
  const { name, input } = definition
  return {
    ...definition,
    async run(args, context) {
      // A mistyped limit must not be dropped in silence.
      const { data, error } = z.strictObject(input).safeParse(args)
      if (!error) return definition.run(data as z.infer<z.ZodObject<Shape>>, context)
      const problems = error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '))
      const takes = Object.keys(input).join(', ') || 'nothing'
      throw new ControllerError('BAD_ARGUMENT', `${problems.join('; ')}. ${name} takes ${takes}.`)
    },
  }
}

export const count = (most: number): z.ZodOptional<z.ZodInt> => z.int().min(1).max(most).optional()

export const cursor = z.int().min(0).optional()

// Many clients give up on a call after 60 s.
export const CLIENT_PATIENCE_MS = 50_000

export const milliseconds = z
  .int()
  .min(0)
  .max(24 * 3_600_000)
  .optional()
