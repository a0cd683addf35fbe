import { type Client, carryOut, clients, type Finding, type InitOptions, survey } from '@sluice-mcp/client-setup'
import { CliError } from '../error.js'
import type { Output } from '../shell/output.js'
import type { Shell } from '../shell/shell.js'
import { copyGatewayOutOfCache } from './gateway-program.js'
import { reportOf, showReport } from './show-plan.js'

export interface Answers {
  client?: string
  yes?: boolean
  dryRun?: boolean
  json?: boolean
}

const idsOf = (found: { client: Client }[]): string => found.map(({ client }) => client.id).join(', ')

function clientNamed(name: string, among: Client[]): Client {
  const wanted = name.toLowerCase().replace(/[^a-z]/g, '')
  const client = among.find(({ id, title }) =>
    [id, title].some((own) => own.toLowerCase().replace(/[^a-z]/g, '') === wanted),
  )
  if (client) return client
  throw new CliError('BAD_USAGE', `Unknown client "${name}". Choose one of ${among.map(({ id }) => id).join(', ')}.`)
}

/** Shows the plans, has one client chosen and confirmed, and carries its plan out. */
export async function runInit(options: InitOptions, answers: Answers, shell: Shell, out: Output): Promise<void> {
  const { undo = false } = options
  const wanted = answers.client === undefined ? clients : [clientNamed(answers.client, clients)]
  const found = survey(wanted, options).filter(({ plan }) => !plan || plan.steps.length + plan.changes.length > 0)
  const open = found.filter(
    ({ plan }) => plan && (plan.changes.length > 0 || plan.steps.some(({ returns }) => returns.length > 0)),
  )
  const broken = found.find(({ error }) => error)?.error
  if (broken && open.length === 0) throw broken
  checkAnyway(options.anyway, found)

  const reports = found.map(reportOf)
  for (const report of reports) {
    if (!answers.json) out.print([showReport(report), '\n'])
    else if (out.interactive && !answers.yes && !answers.dryRun) out.note([showReport(report), '\n'])
  }
  const finish = (message: string, done?: { client: string; backup: string }): void =>
    answers.json ? out.json({ applied: done !== undefined, ...done, clients: reports }) : out.print(message)

  if (found.length === 0) return finish(undo ? 'Nothing to undo.' : `No servers are set up in ${titlesOf(wanted)}.`)
  if (open.length === 0) return finish('Nothing to change.')
  if (answers.dryRun) return finish('This was a dry run. Nothing was changed.')
  // A client whose files are broken may be the one that was meant.
  const candidates = found.filter((finding) => finding.error || open.includes(finding))
  const chosen = await choose(candidates, answers, shell, out)
  if (!chosen?.plan) throw new CliError('FAILED', 'Nothing was changed.')
  if (!undo) await copyGatewayOutOfCache()
  const backup = await carryOut(chosen.client, chosen.plan, options)
  if (backup === undefined) return finish('Nothing to change.')
  const { id, title } = chosen.client
  const way = undo ? '' : ` To go back: sluice init --client ${id} --undo`
  finish(`Done. Restart ${title}. The backup is in ${backup}.${way}`, { client: id, backup })
}

const titlesOf = (among: Client[]): string =>
  new Intl.ListFormat('en', { type: 'disjunction' }).format(among.map(({ title }) => title))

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

async function choose(
  candidates: Finding[],
  { yes }: Answers,
  shell: Shell,
  out: Output,
): Promise<Finding | undefined> {
  const several = candidates.length > 1
  if (!out.interactive && (several || !yes)) {
    const flags = several ? `--yes and --client with one of ${idsOf(candidates)}` : '--yes to go ahead'
    throw new CliError(
      'BAD_USAGE',
      `Nothing was changed, as there is no terminal to ask on. Give ${flags}, or --dry-run.`,
    )
  }
  let [chosen] = candidates
  if (several) {
    await out.flush()
    const answer = (await shell.ask(`Which client? (${idsOf(candidates)}) `)).trim()
    const client =
      answer &&
      clientNamed(
        answer,
        candidates.map((finding) => finding.client),
      )
    chosen = candidates.find((finding) => finding.client === client)
  }
  if (chosen?.error) throw chosen.error
  return chosen && (yes || (await out.confirm(`Change ${chosen.client.title} as shown?`))) ? chosen : undefined
}
