import { isWithin, type Place } from '../machine.js'

/** Something in a client's settings that bears on wrapping a server, or on calling it from Sluice. */
export interface Rule extends Place {
  /**
   * - `deny`: the user has forbidden these tools.
   * - `ask`: the user wants to be asked about these tools.
   * - `off`: the client does not load the server.
   * - `leave`: wrapping would weaken a guard, or break the server.
   * - `whole`: the server's results must not become previews.
   */
  effect: 'deny' | 'ask' | 'off' | 'leave' | 'whole'
  /** A clause for the plan, such as "a hook inspects its results". */
  says: string
  /** Patterns for the tools of this server that it covers, where `*` is any text. */
  tools(server: string, commandLine?: string[]): string[]
}

export const serversWhere =
  (covers: (server: string, commandLine?: string[]) => boolean): Rule['tools'] =>
  (server, commandLine) =>
    covers(server, commandLine) ? ['*'] : []

export const everyServer = serversWhere(() => true)
export const serversNamed = (names: string[]): Rule['tools'] => serversWhere((server) => names.includes(server))

export const describeRule = ({ says, file }: Rule): string => `${says} (${file})`

/** Whether two things, each for one project or for all, are ever in force together. */
export const overlap = ({ project: a }: Partial<Place>, { project: b }: Partial<Place>): boolean =>
  a === undefined || b === undefined || isWithin(a, b) || isWithin(b, a)

export const sandboxRule = (place: Place): Rule => ({
  ...place,
  effect: 'leave',
  says: 'it runs in a sandbox, where the gateway may not be able to start or to store results',
  tools: everyServer,
})
