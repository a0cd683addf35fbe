import type { RemoteServer } from '../../resolved-server.js'
import { readLogin } from './login-file.js'

const INTERVAL_MS = 1000

/** Notices a login or logout by any process: before each use of a remote server, and each second in between. */
export class LoginWatch {
  targets = new Map<string, RemoteServer>()
  #timer: NodeJS.Timeout | undefined

  constructor(private readonly onChange: (servers: string[]) => void) {}

  watch(targets: Map<string, RemoteServer>): void {
    this.targets = targets
    clearInterval(this.#timer)
    if (targets.size > 0) this.#timer = setInterval(() => this.check(), INTERVAL_MS).unref()
  }

  /** Checks all of them, unless a server is named whose login is as it was. */
  check(server?: string): void {
    if (server !== undefined && !this.#changed(server)) return
    const changed = [...this.targets.keys()].filter((name) => this.#changed(name))
    if (changed.length > 0) this.onChange(changed)
  }

  #changed(server: string): boolean {
    const login = this.targets.get(server)?.login
    return login !== undefined && readLogin(login.path)?.id !== login.id
  }
}
