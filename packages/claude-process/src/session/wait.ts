import type { EventEmitter } from 'node:events'
import { type WaitLimits, within } from '../deadline.js'
import { refuseUnknown } from '../known-options.js'
import type { SessionEvent } from './events.js'
import type { SessionState } from './state.js'

/** What waiting needs of a session. */
export interface Observable extends EventEmitter<{ event: [SessionEvent]; change: [] }> {
  readonly state: SessionState
}

interface WaitOptions extends WaitLimits {
  /** Wait for every session, not for the first. One that needs an answer ends the wait all the same. */
  all?: boolean
}

/** Nothing more will happen unless the caller acts. */
const isSettled = ({ state }: Observable): boolean => ['idle', 'waiting', 'exited'].includes(state.status)

/** Waits until a session has finished, needs an answer or has ended. Returns `false` if the time ran out first. */
export async function waitFor(sessions: Observable[], options: WaitOptions = {}): Promise<boolean> {
  refuseUnknown(options, ['all', 'signal', 'timeoutMs'])
  const isOver = (): boolean =>
    options.all
      ? sessions.every(isSettled) || sessions.some(({ state }) => state.status === 'waiting')
      : sessions.some(isSettled)
  return waitUntil(sessions, isOver, options)
}

/** Looks again after each change in one of the sessions. Returns `false` if the time ran out first. */
export async function waitUntil(sessions: Observable[], isOver: () => boolean, limits: WaitLimits): Promise<boolean> {
  let check = (): void => {}
  const over = new Promise<true>((resolve) => {
    check = () => isOver() && resolve(true)
  })
  for (const session of sessions) session.on('change', check)
  try {
    check()
    return (await within(over, limits)) ?? false
  } finally {
    for (const session of sessions) session.off('change', check)
  }
}
