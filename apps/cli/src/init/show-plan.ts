import type { Finding, Plan, Reasoned, Step } from '@sluice-mcp/client-setup'
import { withShortPaths } from '../monitoring/words.js'
import { prose, styled, type Text } from '../shell/output.js'

/** A finding as it is shown: no entry and no file's content is in it. */
export interface InitReport extends Pick<Plan, 'steps' | 'extras'> {
  client: string
  title: string
  error?: string
  /** The files that change, in the order of writing. */
  files: string[]
  notes: string[]
}

export function reportOf({ client, plan, error }: Finding): InitReport {
  const { steps = [], extras = [], changes = [] } = plan ?? {}
  const files = changes.map(({ file }) => file)
  const notes = plan ? gainsOf(plan, client.title) : []
  return { client: client.id, title: client.title, error: error?.message, steps, extras, files, notes }
}

function gainsOf({ steps, gains, namedConfig }: Plan, title: string): string[] {
  const count = steps.flatMap(({ wraps }) => wraps).length
  if (count === 0) return []
  const previewed = steps.some(({ wraps, whole }) => wraps.some((name) => whole.every(({ server }) => server !== name)))
  return [
    count === 1
      ? 'The server will start at its first use, not with every session.'
      : `${count} servers will start at their first use, not with every session.`,
    gains.listsByName && 'Large servers will list a line for each tool, in place of its whole definition.',
    gains.previews &&
      previewed &&
      'A large result will arrive as a preview, and the model can read or search the rest.',
    `Tools keep their names, so what you have allowed, denied or hooked in ${title} holds as it is.`,
    namedConfig !== undefined && `The rules in ${namedConfig} will apply, as SLUICE_CONFIG named it.`,
  ].filter((line) => line !== false)
}

const row = (label: string, text: string, colour?: 'green' | 'yellow'): Text => {
  const padded = label.padEnd('unwraps'.length)
  return ['\n', prose(withShortPaths(text), ['    ', colour ? styled(colour, padded) : padded, ' '])]
}

const paragraph = (text: string): Text => ['\n', prose(withShortPaths(text), '  ')]

const namesRow = (label: string, servers: string[], colour?: 'green'): Text =>
  servers.length > 0 ? row(label, servers.join(', '), colour) : []

/** Servers with the same reason share a row. */
const reasonRows = (label: string, items: Reasoned[]): Text =>
  [...new Set(items.map(({ reason }) => reason))].map((shared) => {
    const servers = items.filter(({ reason }) => reason === shared).map(({ server }) => server)
    return row(label, `${servers.join(', ')}: ${shared}`, 'yellow')
  })

const stepRows = (step: Step): Text => [
  namesRow('back', step.returns, 'green'),
  namesRow('wraps', step.wraps, 'green'),
  namesRow('renews', step.renews, 'green'),
  namesRow('unwraps', step.unwraps, 'green'),
  namesRow('wrapped', step.wrapped),
  reasonRows('whole', step.whole),
  reasonRows('stays', step.stays),
  step.notes.map((note) => row('note', note)),
]

/** One heading for each file, and for each project that has a list of its own in it. */
function sections({ steps, extras }: InitReport): Text {
  const parts = [
    ...steps.map((step) => {
      const heading = step.scope === 'local' ? `${step.file}, for ${step.project}` : step.file
      return { heading, rows: stepRows(step) }
    }),
    ...extras.map(({ action, what, file }) => ({ heading: file, rows: row(action, what, 'green') })),
  ]
  return [...new Set(parts.map(({ heading }) => heading))].map((heading) => [
    paragraph(heading),
    parts.filter((part) => part.heading === heading).map(({ rows }) => rows),
  ])
}

export const showReport = (report: InitReport): Text => [
  styled('bold', report.title),
  ` (--client ${report.client})`,
  report.error ? ['\n', prose(styled('red', withShortPaths(report.error)), '  ')] : [],
  sections(report),
  report.notes.length > 0 ? '\n' : [],
  report.notes.map(paragraph),
]
