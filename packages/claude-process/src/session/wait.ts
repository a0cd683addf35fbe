import { type WaitLimits, within } from '../deadline.js'
import { refuseUnknown } from '../known-options.js'
import type { ClaudeSession } from './session.js'

interface WaitOptions extends WaitLimits {
  /** Wait for every session, not for the first. One that needs an answer ends the wait all the same. */
  all?: boolean
}

/** Nothing more will happen unless the caller acts. */
const isSettled = ({ state }: ClaudeSession): boolean => ['idle', 'waiting', 'exited'].includes(state.status)

/** Waits until a session has finished, needs an answer or has ended. Returns `false` if the time ran out first. */
export async function waitFor(sessions: ClaudeSession[], options: WaitOptions = {}): Promise<boolean> {
  refuseUnknown(options, ['all', 'signal', 'timeoutMs'])
  const isOver = (): boolean =>
    options.all
      ? sessions.every(isSettled) || sessions.some(({ state }) => state.status === 'waiting')
      : sessions.some(isSettled)
  let check = (): void => {}
  const over = new Promise<true>((resolve) => {
    check = () => isOver() && resolve(true)
  })
  for (const session of sessions) session.on('change', check)
  try {
    check()
    return (await within(over, options)) ?? false
  } finally {
    for (const session of sessions) session.off('change', check)
  }
}
