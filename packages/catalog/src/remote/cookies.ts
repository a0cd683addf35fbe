import type { CookieJar } from 'tough-cookie'
import type { HttpResponse } from './network.js'

/** The cookies of one connection, in memory. Load balancers use them to keep a session on its node. */
export class Cookies {
  #jar: Promise<CookieJar> | undefined

  async store(url: URL, { headers }: HttpResponse): Promise<void> {
    for (const cookie of [headers['set-cookie'] ?? []].flat()) {
      this.#jar ??= import('tough-cookie').then(({ CookieJar }) => new CookieJar())
      const jar = await this.#jar
      await jar.setCookie(cookie, url, { ignoreError: true })
    }
  }

  /** The `Cookie` header: the entry's own cookies, apart from those that the server has replaced, and the server's. */
  async headerFor(url: URL, configured: string | undefined): Promise<string | undefined> {
    const stored = (await (await this.#jar)?.getCookies(url)) ?? []
    if (stored.length === 0) return configured
    const isReplaced = (pair: string): boolean => stored.some(({ key }) => pair.startsWith(`${key}=`))
    const kept = configured?.split(/;\s*/).filter((pair) => pair !== '' && !isReplaced(pair)) ?? []
    return [...kept, ...stored.map((cookie) => cookie.cookieString())].join('; ')
  }
}
