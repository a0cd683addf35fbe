import type { Client, Finding, Step } from '@sluice-mcp/client-setup'
import { gatewayCommand } from '../own-command.js'
import { styled, type Text } from '../shell/output.js'

/** A finding as it is shown: no entry and no file's content is in it. */
export interface Report {
  client: string
  title: string
  error?: string
  steps: Step[]
  /** The files that change, in the order of writing. */
  files: string[]
  notes: string[]
}

export function reportOf({ client, plan, error }: Finding): Report {
  const { steps = [], changes = [], moves = [] } = plan ?? {}
  const files = changes.map(({ file }) => file)
  const notes = moves.length > 0 ? generalNotes(client) : []
  return { client: client.id, title: client.title, error: error?.message, steps, files, notes }
}

function generalNotes({ title, caveat }: Client): string[] {
  const [script = ''] = gatewayCommand('').args
  return [
    ...(caveat ? [`Sluice cannot read ${caveat}. Put those tools under "deny" in the gateway's config.`] : []),
    `${title} will ask about call_tool, whatever the server. To allow reads alone for good, allow call_readonly_tool.`,
    ...(/[\\/](?:_npx|dlx)[\\/]/.test(script)
      ? ['Sluice runs from a cache that may be emptied. Install it first.']
      : []),
  ]
}

const row = (label: Text, text: string): Text => ['\n    ', label, ' ', text]

function showStep(
  { scope, project, file, gateway, moves, behind = [], stays, deny, notes }: Step,
  undo: boolean,
): Text {
  return [
    `\n  ${file}${scope === 'local' ? `, for ${project}` : ''}`,
    moves.length > 0 ? row(styled('green', undo ? 'back ' : 'moves'), moves.join(', ')) : [],
    behind.length > 0 ? row('moved', behind.join(', ')) : [],
    gateway ? row(undo ? 'from ' : 'to   ', `${gateway.name}, with ${gateway.config}`) : [],
    deny.length > 0 ? row('deny ', deny.join(', ')) : [],
    stays.map(({ server, reason }) => row(styled('yellow', 'stays'), `${server}: ${reason}`)),
    notes.map((note) => row('note ', note)),
  ]
}

export const showReport = ({ client, title, error, steps, notes }: Report, undo: boolean): Text => [
  styled('bold', title),
  ` (--client ${client})`,
  error ? ['\n  ', styled('red', error)] : [],
  steps.map((step) => showStep(step, undo)),
  notes.map((note) => `\n  ${note}`),
]
