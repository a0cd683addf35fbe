import { existsSync } from 'node:fs'
import {
  type Client,
  carryOut,
  clients,
  type Finding,
  type InitOptions,
  planFor,
  setUpClients,
  survey,
} from '@sluice-mcp/client-setup'
import type { Invocation } from '../command.js'
import { CliError } from '../error.js'
import { shortPath } from '../monitoring/words.js'
import { type Output, prose } from '../shell/output.js'
import { checkUserConfig } from './check-user-config.js'
import { ALL, chooseClients, isNamed } from './choose-clients.js'
import type { GatewayCopy } from './gateway-copy.js'
import { reportOf, showReport } from './show-plan.js'

export interface Answers {
  client?: string
  yes?: boolean
  dryRun?: boolean
  json?: boolean
}

interface Changed {
  client: Client
  backup: string
}

/** Shows the plans, has clients chosen and confirmed, and carries their plans out. */
export async function runInit(
  options: InitOptions,
  answers: Answers,
  copy: GatewayCopy,
  { shell, out }: Pick<Invocation, 'shell' | 'out'>,
): Promise<void> {
  const { undo = false } = options
  const wanted = clientsNamed(answers.client ?? ALL)
  const setUp = setUpClients(options.stateFolder)
  const found = survey(wanted, options).filter(({ plan }) => !plan || plan.steps.length + plan.changes.length > 0)
  const open = found.filter(hasWork)
  const updatesGateway = !undo && setUp.length > 0 && copy.isStale
  const hasNoWork = open.length === 0 && !updatesGateway
  const broken = found.find(({ error }) => error)?.error
  if (broken && hasNoWork) throw broken
  checkAnyway(options.anyway, found)
  if (!undo) for (const path of configsOf(found, options)) await checkUserConfig(path)

  const reports = found.map(reportOf)
  const plans = [...reports.map(showReport), ...(updatesGateway ? [prose(STALE_GATEWAY)] : [])]
  for (const plan of plans) {
    if (!answers.json) out.print([plan, '\n'])
    else if (out.interactive && !answers.yes && !answers.dryRun) out.unwrappedNote([plan, '\n'])
  }
  const finish = (message: string, changed?: Changed[]): void => {
    const done = changed?.map(({ client, backup }) => ({ client: client.id, backup }))
    if (answers.json) out.json({ applied: done !== undefined, ...done?.[0], done, updatesGateway, clients: reports })
    else out.print(prose(message))
  }

  if (found.length === 0 && hasNoWork) return finish(undo ? 'Nothing to undo.' : noServers(wanted))
  if (hasNoWork) return finish('Nothing to change.')
  if (answers.dryRun) return finish('This was a dry run. Nothing was changed.')

  // A client whose files are broken may be the one that was meant.
  const candidates = found.filter((finding) => finding.error || open.includes(finding))
  const mustChoose = !undo && answers.client === undefined && open.length > 0 && candidates.length > 1
  const chosen = mustChoose ? await chooseClients(candidates, answers.yes, shell, out) : candidates
  const workable = chosen.filter(({ plan }) => plan)
  if (mustChoose && workable.length === 0) throw chosen[0]?.error ?? declined()
  if (!answers.yes) await confirm(workable, out)

  if (!undo) copy.update()
  const changed = await carryOutEach(workable, options)
  if (changed.length > 0) finish(doneLines(changed, undo), changed)
  else if (updatesGateway) finish('Done. Restart your clients.', [])
  else finish('Nothing to change.')

  // An unreadable client that was never set up has nothing to undo.
  const leftOver = chosen.find(({ client, error }) => error && (!undo || setUp.includes(client.id)))
  if (leftOver?.error) throw leftOver.error
}

const STALE_GATEWAY = 'The gateway that your clients start will be updated to this version of Sluice.'

const declined = (): CliError => new CliError('FAILED', 'Nothing was changed.')

const hasWork = ({ plan }: Finding): boolean =>
  plan !== undefined && (plan.changes.length > 0 || plan.steps.some(({ returns }) => returns.length > 0))

const titlesOf = (among: Client[], type: Intl.ListFormatType): string =>
  new Intl.ListFormat('en', { type }).format(among.map(({ title }) => title))

const noServers = (wanted: Client[]): string =>
  `No servers are set up in ${titlesOf(wanted, 'disjunction')}.\nAdd a server to your client, and run sluice init again.`

function clientsNamed(name: string): Client[] {
  const named = clients.filter((client) => isNamed(client, name))
  if (named.length > 0) return named
  const choices = [...clients.map(({ id }) => id), ALL].join(', ')
  throw new CliError('BAD_USAGE', `Unknown client "${name}". Choose one of ${choices}.`)
}

/** The files whose `sluice` key the wrapped servers will read. */
function configsOf(found: Finding[], { userConfigs }: InitOptions): Set<string> {
  const usual = userConfigs.find((path) => existsSync(path))
  return new Set(found.flatMap(({ plan }) => plan?.namedConfig ?? usual ?? []))
}

function checkAnyway(names: string[], found: Finding[]): void {
  const steps = found.flatMap(({ plan }) => plan?.steps ?? [])
  const known = steps.flatMap(({ wraps, renews, wrapped, stays }) => [
    ...wraps,
    ...renews,
    ...wrapped,
    ...stays.map(({ server }) => server),
  ])
  const unknown = names.find((name) => !known.includes(name))
  if (unknown !== undefined)
    throw new CliError('BAD_USAGE', `--anyway names "${unknown}", and there is no such server.`)
}

async function confirm(chosen: Finding[], out: Output): Promise<void> {
  if (!out.interactive) {
    const advice = 'Give --yes to go ahead, or --dry-run.'
    throw new CliError('BAD_USAGE', `Nothing was changed, as there is no terminal to ask on. ${advice}`)
  }
  const titles = titlesOf(
    chosen.map(({ client }) => client),
    'conjunction',
  )
  if (!(await out.confirm(titles ? `Change ${titles} as shown?` : 'Update the gateway?'))) throw declined()
}

async function carryOutEach(chosen: Finding[], options: InitOptions): Promise<Changed[]> {
  const changed: Changed[] = []
  for (const { client, plan: shown } of chosen) {
    // Clients can share a file, so one client's change may have done part of the next one's.
    const plan = shown && changed.length === 0 ? shown : planFor(client, options)
    const backup = await carryOut(client, plan, options)
    if (backup !== undefined) changed.push({ client, backup })
  }
  return changed
}

function doneLines(changed: Changed[], undo: boolean): string {
  const lines = changed.flatMap(({ client, backup }) => [
    `Done. Restart ${client.title}.`,
    `  Backup: ${shortPath(backup)}`,
    ...(undo ? [] : [`  To go back: sluice init --client ${client.id} --undo`]),
  ])
  return lines.join('\n')
}
