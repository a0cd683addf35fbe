import { randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { writePrivateFile } from '@sluice-mcp/user-files'
import { defaultFolder } from './folder.js'

export interface QuestionFile {
  path: string
  remove(): void
}

const written = new Set<string>()
process.on('exit', () => written.forEach(remove))

/** It lies among the results, so that one which a killed process leaves is swept and purged with them. */
export async function writeQuestionFile(text: string): Promise<QuestionFile> {
  const path = join(defaultFolder(), `ask-${randomBytes(4).toString('hex')}.txt`)
  await writePrivateFile(path, text)
  written.add(path)
  return { path, remove: () => remove(path) }
}

function remove(path: string): void {
  written.delete(path)
  try {
    rmSync(path, { force: true })
  } catch {} // On Windows the user's editor may hold it. The sweep takes it then.
}
