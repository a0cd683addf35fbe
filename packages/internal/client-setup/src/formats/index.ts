import { readJsonFile } from '@sluice-mcp/user-files'
import type * as z from 'zod'
import type { Format } from './format.js'
import { json } from './json.js'
import { toml } from './toml.js'

export const formatOf = (file: string): Format => (file.endsWith('.toml') ? toml : json)

/** A file that is not there, or is empty, reads as an empty object. */
export const readInFormat = <Output>(file: string, schema: z.ZodType<Output>): Output =>
  readJsonFile(file, schema, {}, formatOf(file).parse)
