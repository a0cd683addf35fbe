import { commandLineOf, flatten, isRemote } from '../entries/command-line.js'
import {
  asWrapped,
  flagValue,
  isController,
  isGateway,
  type SharedPaths,
  withName,
  withoutFlag,
  withSharedPaths,
} from '../entries/gateway-entry.js'
import { allowListOf, obstacleIn } from '../entries/obstacles.js'
import { describeRule, type Rule } from '../rules/rule.js'

/** What holds for every server of one list. */
export interface ListContext {
  rules: Rule[]
  /** Why its file must not be written. */
  locked: string | undefined
  listsByName: boolean
  paths: SharedPaths
  /** The servers that `--anyway` has named, in this run or an earlier one. */
  anyway: string[]
  /** Those of this run. A `--whole` that comes after that is the user's own. */
  anywayNow: string[]
  /** Why the model could not read the rest of a preview from this server. */
  cannotReadResults(server: string): string | undefined
}

export type Decision =
  | { wrap: false; reason: string }
  /** `whole` says why its results are left alone. */
  | { wrap: true; flags: string[]; command: string[]; whole?: string }

export function decide(server: string, entry: unknown, context: ListContext): Decision {
  if (isRemote(entry)) return { wrap: false, reason: 'it is remote' }
  const earlier = asWrapped(entry)
  const command = earlier?.wrapped ?? commandLineOf(entry)?.words
  if (!command) return { wrap: false, reason: 'its entry has no command that can be wrapped' }
  if (isGateway(command)) return { wrap: false, reason: 'it is a gateway of your own' }
  if (isController(command)) return { wrap: false, reason: "it is Sluice's own controller" }

  const covering = (effect: Rule['effect']): string | undefined =>
    context.rules
      .filter((rule) => rule.effect === effect && rule.tools(server, command).length > 0)
      .map(describeRule)
      .at(0)
  const reason = covering('leave') ?? obstacleIn(flatten(entry), command) ?? context.locked
  if (reason) return { wrap: false, reason }

  const hasAllowList = allowListOf(flatten(entry)) !== undefined
  let flags = withName(earlier?.flags ?? (context.listsByName ? ['--expose', 'names'] : []), server)
  // The list would hide `describe_tools`.
  if (hasAllowList && flagValue(flags, '--expose')) flags = withoutFlag(flags, '--expose')

  const overruled = context.anyway.includes(server)
  const hook = overruled ? undefined : covering('whole')
  const whole = context.cannotReadResults(server) ?? (hook && `${hook}. --anyway NAME gives previews all the same`)
  if (whole && !flags.includes('--whole')) flags = [...flags, '--whole']
  if (!whole && context.anywayNow.includes(server)) flags = flags.filter((flag) => flag !== '--whole')
  return { wrap: true, flags: withSharedPaths(flags, context.paths), command, whole }
}
