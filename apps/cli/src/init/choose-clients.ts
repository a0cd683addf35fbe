import type { Client, Finding } from '@sluice-mcp/client-setup'
import { CliError } from '../error.js'
import type { Output } from '../shell/output.js'
import type { Shell } from '../shell/shell.js'

export const ALL = 'all'

const letters = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '')

export const isNamed = ({ id, title }: Client, name: string): boolean =>
  [id, title, ALL].map(letters).includes(letters(name))

/** Has the user say which of several clients is meant. An empty answer means none. */
export async function chooseClients(
  candidates: Finding[],
  yes: boolean | undefined,
  shell: Shell,
  out: Output,
): Promise<Finding[]> {
  const choices = [...candidates.map(({ client }) => client.id), ALL].join(', ')
  if (yes || !out.interactive) {
    const advice = `Give --yes and --client with one of ${choices}, or --dry-run.`
    throw new CliError('BAD_USAGE', `Nothing was changed, as several clients qualify. ${advice}`)
  }
  for (;;) {
    await out.flush()
    const answer = (await shell.ask(`Which client? (${choices}) `)).trim()
    if (answer === '') return []
    const chosen = candidates.filter(({ client }) => isNamed(client, answer))
    if (chosen.length > 0) return chosen
    out.note(`"${answer}" is not one of these.`)
  }
}
