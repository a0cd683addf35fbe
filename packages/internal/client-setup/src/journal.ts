import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, rename } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { pathsIn, readSettings, writePrivateFile } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { type Move, moveSchema, type Plan } from './plan/plan.js'

const journalSchema = z.object({
  version: z.literal(1, { error: 'this record is of another version of Sluice' }),
  moves: z.array(moveSchema),
})

/** One client's backups. Each run has a folder with copies of the files it changed, and a record of its moves. */
export class Journal {
  constructor(private readonly folder: string) {}

  /** Those not yet undone, the oldest first. */
  moves(): Move[] {
    return this.#records().flatMap((file) => readSettings(file, journalSchema).moves)
  }

  /** Resolves with the folder of the backup. */
  async record({ changes, moves }: Plan): Promise<string> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 })
    const count = String(pathsIn(this.folder).length + 1).padStart(4, '0')
    const run = await mkdtemp(join(this.folder, `${count}-${new Date().toISOString().slice(0, 10)}-`))
    for (const [position, { file, before }] of changes.entries()) {
      if (before !== undefined) await writePrivateFile(join(run, `${position + 1}-${basename(file)}`), before)
    }
    const files = changes.map(({ file }) => file)
    const name = moves.length > 0 ? 'moves.json' : 'undo.json'
    await writePrivateFile(join(run, name), JSON.stringify({ version: 1, files, moves }, null, 2))
    return run
  }

  async markUndone(): Promise<void> {
    for (const file of this.#records().toReversed()) await rename(file, file.replace(/moves\.json$/, 'undone.json'))
  }

  #records(): string[] {
    return pathsIn(this.folder)
      .map((run) => join(run, 'moves.json'))
      .filter((file) => existsSync(file))
  }
}
