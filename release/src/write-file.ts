import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

export function writeText(file: string, text: string, mode?: number): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text, { mode })
}

export const writeJson = (file: string, value: object): void => writeText(file, `${JSON.stringify(value, null, 2)}\n`)
