import { UserFileError } from '@sluice-mcp/user-files'
import type { Client } from './client.js'
import { takeBackMoves } from './migrate-from-0.1/take-back.js'
import { Draft } from './plan/draft.js'
import { type InitOptions, isEmptyStep, type Plan } from './plan/plan.js'
import { planUnwrap } from './plan/plan-unwrap.js'
import { planWrap } from './plan/plan-wrap.js'
import { recordOf } from './plan/record.js'

export type Finding = { client: Client } & (
  | { plan: Plan; error?: undefined }
  | { plan?: undefined; error: UserFileError }
)

/** A plan for each of these clients. One whose files are broken does not stand in the way of the others. */
export function survey(wanted: Client[], options: InitOptions): Finding[] {
  return wanted.map((client) => {
    try {
      return { client, plan: planFor(client, options) }
    } catch (error) {
      if (error instanceof UserFileError) return { client, error }
      throw error
    }
  })
}

export function planFor(client: Client, given: InitOptions): Plan {
  const namedConfig = given.namedConfig ?? recordOf(client.id, given.stateFolder).namedConfig
  const options = { ...given, namedConfig }
  const draft = new Draft()
  const moves = takeBackMoves(client, options, draft)
  const plan = (options.undo ? planUnwrap : planWrap)(client, options, draft)
  const steps = [...moves.steps, ...plan.steps].filter((step) => !isEmptyStep(step))
  // A server is back in its client before it leaves the gateway's config, so a crash loses none.
  const isLast = (file: string): number => Number(moves.configs.includes(file))
  return { ...plan, steps, namedConfig, changes: draft.changes().toSorted((a, b) => isLast(a.file) - isLast(b.file)) }
}
