import type { ScopedView } from '../gateway-core.js'
import { toolCounts } from './tool-lines.js'

const MAX_NAMED = 40
/** Claude Code cuts one server's instructions at about 4,100 characters, and to it the gateway is one server. */
const MAX_LENGTH = 4000
/** While a server's tools are out of sight, its opening is enough: that is where it says when to use them. */
const MAX_OPENING = 600
/** Less of a server's instructions than this says nothing. */
const MIN_OPENING = 80
const WHERE_THE_REST_IS = 'Where instructions are cut (…) or missing, search_tools with server gives them whole.'

/** The servers that were not known yet when a client got its instructions, as at a first start. */
const missedServers = new WeakMap<ScopedView, Set<string>>()

/** What the client tells its model about the gateway. It never waits for a server. */
export function instructionsFor(view: ScopedView): string {
  const missed = view.missing.map(({ server }) => server)
  missedServers.set(view, new Set([...(missedServers.get(view) ?? []), ...missed]))
  const { sections, isCut } = serverSections(view)
  return [summaryOf(view), ...sections, ...(isCut ? [WHERE_THE_REST_IS] : [])].join('\n\n')
}

/** What a client has missed of a server's instructions. It is given once. */
export function takeMissedInstructions(view: ScopedView, server: string): string | undefined {
  const section = missedServers.get(view)?.delete(server) ? sectionOf(view, server) : undefined
  if (!section || section.length <= MAX_OPENING) return section
  return `${opening(section, MAX_OPENING)}\n\n${WHERE_THE_REST_IS}`
}

export const cutsInstructions = (view: ScopedView): boolean => serverSections(view).isCut

function summaryOf(view: ScopedView): string {
  const known = [...toolCounts(view)].map(([server, count]) => `${server} (${count})`)
  const servers = [...known, ...view.missing.map(({ server }) => server)]
  const more = servers.length > MAX_NAMED ? `, and ${servers.length - MAX_NAMED} more` : ''
  const summary = `Servers (tools): ${servers.slice(0, MAX_NAMED).join(', ') || 'none'}${more}.`
  return view.scope.expose === 'search' ? `${summary} Find their tools with search_tools.` : summary
}

/** The servers' own instructions. They share the room evenly, so that a long one cannot push the later ones out. */
function serverSections(view: ScopedView): { sections: string[]; isCut: boolean } {
  const whole = [...toolCounts(view).keys()].flatMap((server) => sectionOf(view, server) ?? [])
  const room = MAX_LENGTH - summaryOf(view).length - WHERE_THE_REST_IS.length - 2
  const included = whole.slice(0, Math.max(0, Math.floor(room / MIN_OPENING)))
  const lengths = included.map((section) => section.length)
  const share = evenShare(lengths, room - 2 * included.length)
  const limit = view.scope.expose === 'search' ? Math.min(share, MAX_OPENING) : share
  const sections = included.map((section) => opening(section, limit))
  return { sections, isCut: whole.some((section, at) => section !== sections[at]) }
}

function sectionOf(view: ScopedView, server: string): string | undefined {
  const instructions = view.catalog.listed.get(server)?.listing?.instructions?.trim()
  return instructions ? `Instructions of ${server}:\n${instructions}` : undefined
}

/** The most that each text may take, when the short ones leave what they do not need to the others. */
function evenShare(lengths: number[], room: number): number {
  let left = room
  for (const [at, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (lengths.length - at))
    if (length > share) return share
    left -= length
  }
  return Number.POSITIVE_INFINITY
}

const opening = (text: string, limit: number): string =>
  text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\s\S{0,30}$|[\ud800-\udbff]$/, '')}…`
