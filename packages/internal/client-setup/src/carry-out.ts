import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { isFileReadOnly, readFileText, UserFileError, writeFileText, writePrivateFile } from '@sluice-mcp/user-files'
import { messageOf } from '@sluice-mcp/wire'
import { backUp, backupsOf, pruneBackups } from './backup.js'
import type { Client } from './client.js'
import { closeJournals } from './migrate-from-0.1/journal.js'
import type { FileChange } from './plan/draft.js'
import type { InitOptions, Plan } from './plan/plan.js'
import { planFor } from './survey.js'

/**
 * Resolves with the folder of the backup, or with nothing if another run has just done the same. A running client
 * rewrites its files while the user reads the plan, so the plan is made again, under a lock that all runs share.
 */
export async function carryOut(client: Client, shown: Plan, options: InitOptions): Promise<string | undefined> {
  const unlock = await lockState(options.stateFolder)
  try {
    const plan = planFor(client, options)
    const backups = backupsOf(client.id, options.stateFolder)
    const hasChanges = plan.changes.length > 0
    if (hasChanges && !isDeepStrictEqual([plan.steps, plan.extras], [shown.steps, shown.extras])) {
      const message = 'The settings have changed since the plan was shown. Nothing was changed: run it again.'
      throw new UserFileError('FAILED', message)
    }
    const backup = hasChanges ? await backUp(plan.changes, backups) : undefined
    for (const change of plan.changes) await write(change)
    await closeJournals(backups)
    await pruneBackups(backups)
    return backup
  } finally {
    await unlock()
  }
}

async function lockState(folder: string): Promise<() => Promise<void>> {
  const { lock } = await import('proper-lockfile').then((module) => module.default)
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 })
    // Longer than the 30 s after which the lock of a run that was killed counts as stale.
    const retries = { retries: 400, factor: 1, minTimeout: 100 }
    return await lock(join(folder, 'init'), { realpath: false, stale: 30_000, retries })
  } catch (cause) {
    throw new UserFileError('FAILED', `Cannot lock ${folder}: ${messageOf(cause)}. Nothing was changed.`, { cause })
  }
}

async function write({ file, before, after }: FileChange): Promise<void> {
  try {
    if (readFileText(file) !== before) throw new Error('another program has just changed it')
    if (after !== undefined) await (before === undefined ? writePrivateFile : writeFileText)(file, after)
    else if (isFileReadOnly(file)) throw new Error('it is read-only')
    else await rm(file)
  } catch (cause) {
    const advice = 'No server is lost, and the command can be run again.'
    throw new UserFileError('FAILED', `Cannot write ${file}: ${messageOf(cause)}. ${advice}`, { cause })
  }
}
