import { type Gateway, openGateway, stripsMarkdown } from '@sluice-mcp/gateway-mcp'
import { createFileStore } from '@sluice-mcp/results'
import { type Output, styled } from '../shell/output.js'
import type { Environment } from '../shell/shell.js'
import type { Launches } from './consent.js'

/** One gateway for as many commands as this process runs. */
export class GatewayHolder {
  gateway: Gateway | undefined
  /** The servers have nothing to save, so their end need not be waited for. */
  onlyRead = false
  /** The commands under way that have SLUICE_DEBUG. */
  readonly debugging = new Set<Output>()
  #applied: string | undefined

  readonly #debug = (line: () => string): void => {
    for (const out of this.debugging) out.note(styled('dim', `debug: ${line()}`))
  }

  /** `env` is what the servers inherit. */
  constructor(private readonly env: Environment) {}

  /** Servers whose entries are unchanged keep running. */
  open({ config, digest }: Launches, cwd: string, via: 'cli' | 'delegate'): Gateway {
    const { env } = this
    const state = JSON.stringify([digest, config.path, config.document])
    // A later command reads what this one stores.
    const store = createFileStore({ diskOnly: true })
    const options = {
      env,
      cwd,
      store,
      stripMarkdown: stripsMarkdown(env),
      record: { via, debug: this.#debug },
    } as const
    if (!this.gateway) this.gateway = openGateway(config, options)
    else if (state !== this.#applied) this.gateway.apply(config)
    this.#applied = state
    return this.gateway
  }

  async close(): Promise<void> {
    await this.gateway?.close()
  }
}
