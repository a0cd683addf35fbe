import { UserFileError } from '@sluice-mcp/user-files'
import { sameJson } from './plan/plan.js'
import { type Finding, type InitOptions, journalOf, survey } from './survey.js'
import { writeChanges } from './write-changes.js'

/** A running client rewrites its files while the user reads the plan, so it is made again. Resolves with the backup. */
export async function carryOut(shown: Finding, options: InitOptions): Promise<string> {
  const [{ plan, error } = shown] = survey([shown.client], options)
  if (error) throw error
  if (!sameJson(plan.steps, shown.plan?.steps)) {
    throw new UserFileError(
      'FAILED',
      'The settings have changed since the plan was shown. Nothing was changed: run it again.',
    )
  }
  const journal = journalOf(shown.client, options)
  const backup = await journal.record(plan)
  await writeChanges(plan.changes)
  if (options.undo) await journal.markUndone()
  return backup
}
