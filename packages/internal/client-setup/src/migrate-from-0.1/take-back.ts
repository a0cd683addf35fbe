import { backupsOf } from '../backup.js'
import type { Client } from '../client.js'
import type { Draft } from '../plan/draft.js'
import type { InitOptions, Step } from '../plan/plan.js'
import { addDenials, gatewayConfigIn, refillIfEmptied } from './gateway-config.js'
import { readMoves } from './journal.js'
import { takeBackMove } from './take-back-move.js'

/** Takes back every move, the newest first. `configs` are the files that the servers leave. */
export function takeBackMoves(
  client: Client,
  options: InitOptions,
  draft: Draft,
): { steps: Step[]; configs: string[] } {
  const moves = readMoves(backupsOf(client.id, options.stateFolder))
  const configs = [...new Set(moves.map(({ gateway }) => gateway.config))]
  const newest = configs.flatMap((config) => moves.find(({ gateway }) => gateway.config === config) ?? [])
  for (const move of newest) refillIfEmptied(move, draft)

  const takenBack = moves.map((move) => takeBackMove(move, client, !options.undo, draft))
  const steps = takenBack.map(({ step }) => step)
  if (options.undo) return { steps, configs }

  // What the user denied behind the gateway must still hold in place, where their own config applies.
  const left = configs.flatMap((config) => gatewayConfigIn(config, draft.text(config)).sluice.deny)
  const denials = [...new Set([...left, ...takenBack.flatMap(({ excluded }) => excluded)])]
  const usualConfig = options.userConfigs.find((file) => draft.text(file) !== undefined) ?? options.userConfigs[0]
  const userConfig = options.namedConfig ?? usualConfig
  addDenials(userConfig, denials, draft)
  if (denials.length > 0) steps.at(-1)?.notes.push(`${denials.join(', ')} will still be denied, by ${userConfig}.`)
  return { steps, configs }
}
