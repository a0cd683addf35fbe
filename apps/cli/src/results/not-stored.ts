import type { Output } from '../shell/output.js'

/** As happens in an agent's sandbox. */
export const warnNotStored = (out: Output): void =>
  out.warn("A result is not shortened, since it was not stored: Sluice's cache folder cannot be written.")
