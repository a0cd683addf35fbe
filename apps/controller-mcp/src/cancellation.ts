/** The reason with which a call is aborted when its controller has left. */
export const DISCONNECTED = 'The controller disconnected.'

/**
 * Whether somebody asked for the work to stop. A client also cancels a call that it has merely tired of waiting for,
 * and only the reason that it gives tells the two apart.
 */
export function isUserCancellation({ aborted, reason }: AbortSignal): boolean {
  const gaveUp = reason === DISCONNECTED || (typeof reason === 'string' && /timed?[ _-]?out|deadline/i.test(reason))
  return aborted && !gaveUp
}
