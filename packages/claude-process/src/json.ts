import { readFileSync } from 'node:fs'
import * as z from 'zod'

export const jsonObject = z.record(z.string(), z.unknown())

/** Claude Code's formats change with its versions and its files may be half written, so text that does not fit is no error. */
export function parseLeniently<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return schema.safeParse(JSON.parse(text.trim())).data
  } catch {
    return undefined
  }
}

export function readLeniently<Value>(schema: z.ZodType<Value>, file: string): Value | undefined {
  try {
    return parseLeniently(schema, readFileSync(file, 'utf8'))
  } catch {
    return undefined
  }
}
