/** Something in a client's settings that tells its servers or tools apart. */
export interface Rule {
  /**
   * `deny` is carried to the gateway and `allow` is not. `keep` cannot be carried, so its servers stay.
   * So do those of `doubt`, which may or may not concern them, unless the user knows better.
   */
  effect: 'deny' | 'allow' | 'keep' | 'doubt'
  /** A clause for the plan: "the ask rule X covers it". */
  says: string
  file: string
  /** Unset for a rule that holds everywhere. */
  project?: string
  /** Patterns for the tools of this server that it covers, where `*` is any text. */
  tools(server: string): string[]
}

export const whole =
  (covers: (server: string) => boolean): Rule['tools'] =>
  (server) =>
    covers(server) ? ['*'] : []

export const everyServer = whole(() => true)
export const serversNamed = (names: string[]): Rule['tools'] => whole((server) => names.includes(server))
