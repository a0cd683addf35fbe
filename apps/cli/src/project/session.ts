import { existsSync } from 'node:fs'
import { readConfig } from '@sluice-mcp/catalog'
import { type Caller, type CallerOptions, type Gateway, openGateway } from '@sluice-mcp/gateway-mcp'
import { readScopeRequest, type ScopeRequest } from '@sluice-mcp/scoping'
import { findUserConfig, initRecordPath, userConfigPaths } from '@sluice-mcp/user-files'
import { CliError } from '../error.js'
import type { Output } from '../shell/output.js'
import { readText } from '../shell/read-text.js'
import type { Shell } from '../shell/shell.js'
import { type Launches, launchesOf, requireConsent } from './consent.js'
import { findProject, type Project } from './find-project.js'
import type { GatewayHolder } from './gateway-holder.js'

export type SessionFlags = Parameters<typeof readScopeRequest>[0] & { config?: string; catalog?: string }

/** One command's way to the servers. */
export class Session {
  readonly project: Project

  constructor(
    private readonly flags: SessionFlags,
    private readonly shell: Shell,
    private readonly out: Output,
    private readonly holder: GatewayHolder,
  ) {
    this.project = findProject(shell, flags.config)
  }

  /** From this command's flags and variables. */
  get scope(): ScopeRequest {
    return readScopeRequest(this.flags, this.shell.env)
  }

  get isScoped(): boolean {
    return Object.values(this.scope).some((value) => (Array.isArray(value) ? value.length > 0 : value))
  }

  get configPath(): string | undefined {
    return this.project.config ?? findUserConfig()
  }

  /** Where no other config applies, the servers of the clients that `init` has set up join the user's own. */
  get hasClientServers(): boolean {
    return this.project.config === undefined && existsSync(initRecordPath())
  }

  /** Why a server that the user has elsewhere is not known here, if that may be so. */
  get shadowNote(): string | undefined {
    const hasOthers = existsSync(initRecordPath()) || findUserConfig() !== undefined
    if (!this.project.found || !hasOthers) return undefined
    return `In this project, only the servers of ${this.project.config} apply. For your others, run sluice outside it.`
  }

  /** Reads the config without asking for consent, so nothing may be started from this. */
  read(): Launches {
    const path = this.configPath
    if (path) return launchesOf(readConfig(path), this.shell.env, this.project.folder)
    const places = `.claude/.mcp.json or .mcp.json in your project, or ${userConfigPaths()[0]}`
    throw new CliError(
      'BAD_CONFIG',
      `No config. Run sluice init to use your client's servers. Or give --config FILE, or create ${places}.`,
    )
  }

  /** Unscoped, and closed for you. A file that was found needs consent first. `via` is for the log. */
  async gateway(via: 'cli' | 'delegate' = 'cli'): Promise<Gateway> {
    if (this.flags.catalog !== undefined) return this.#offline(this.flags.catalog)
    const launches = this.hasClientServers ? await this.#readWithClients() : this.read()
    if (this.project.found) await requireConsent(launches, this.out)
    if (Object.keys(launches.config.servers).length === 0)
      this.out.warn(`${launches.config.path ?? 'The config'} has no servers.`)
    return this.holder.open(launches, this.project.folder, via)
  }

  /** In this command's scope, which is checked. */
  async caller(gateway?: Gateway, options?: Pick<CallerOptions, 'guard' | 'inShell'>): Promise<Caller> {
    const caller = (gateway ?? (await this.gateway())).caller({ scope: this.scope, approver: 'cli-user', ...options })
    for (const warning of await this.scopeWarnings(caller)) this.out.warn(warning)
    return caller
  }

  /** Throws for a name that fits nothing. */
  async scopeWarnings(caller: Caller): Promise<string[]> {
    return this.isScoped ? caller.verifyScope() : []
  }

  /** For a command whose one call changed nothing. */
  noteOnlyRead(): void {
    this.holder.onlyRead = true
  }

  async #readWithClients(): Promise<Launches> {
    const { withClientServers } = await import('./client-servers.js')
    const { env } = this.shell
    const own = this.configPath === undefined ? undefined : readConfig(this.configPath)
    return launchesOf(withClientServers(own, this.project.folder, this.shell, this.out), env, this.project.folder)
  }

  async #offline(path: string): Promise<Gateway> {
    const { parseCatalog } = await import('../listing/catalog-file.js')
    const saved = parseCatalog(await readText(this.shell, path), path)
    return openGateway(this.configPath ?? { mcpServers: {} }, { saved })
  }
}
