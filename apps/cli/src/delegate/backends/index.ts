import { CliError } from '../../error.js'
import type { Backend } from '../backend.js'
import { claude } from './claude.js'
import { gemini } from './gemini.js'

/** In the order in which they are tried. */
export const backends: Backend[] = [gemini, claude]

/** The one that is named. Else all, from the one whose model is asked for. */
export function backendsFor(via: string | undefined, model: string | undefined): Backend[] {
  // Left to the backend, this would pass for a reason to fall back.
  if (model !== undefined && !/^\w\S*$/.test(model)) {
    throw new CliError('BAD_USAGE', `--model takes a name such as flash or haiku, not "${model}".`)
  }
  if (via === undefined) {
    const owner = backends.findIndex(({ models }) => models.test(model ?? ''))
    return backends.slice(Math.max(owner, 0))
  }
  const named = backends.filter(({ name }) => name === via)
  if (named.length > 0) return named
  throw new CliError('BAD_USAGE', `--via takes ${backends.map(({ name }) => name).join(' or ')}, not "${via}".`)
}
