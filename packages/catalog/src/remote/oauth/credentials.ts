import type { RemoteServer } from '../../resolved-server.js'
import { currentLogin } from './current-login.js'

/** The user's access token for one server. It is read for each request, since other processes renew it too. */
export class Credentials {
  #renewing: Promise<string | undefined> | undefined

  constructor(private readonly server: RemoteServer) {}

  /** A refresh is never cut short: the old refresh token may be spent, and the new one not yet stored. */
  get settled(): Promise<unknown> {
    return Promise.allSettled([this.#renewing])
  }

  async token(): Promise<string | undefined> {
    const tokens = currentLogin(this.server)?.tokens
    if (!tokens?.refresh || Date.now() < (tokens.renewAt ?? Number.POSITIVE_INFINITY)) return tokens?.access
    // With no token at all, a server that also serves guests would answer as to one of them.
    return (await this.renew(tokens.access)) ?? tokens.access
  }

  /** A token in place of this one, or nothing if only a new login can give one. */
  renew(stale: string): Promise<string | undefined> {
    this.#renewing ??= import('./refresh.js')
      .then(({ refresh }) => refresh(this.server, stale))
      .finally(() => {
        this.#renewing = undefined
      })
    return this.#renewing
  }
}
