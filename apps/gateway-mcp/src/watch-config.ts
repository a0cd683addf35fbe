import { watchFile } from 'node:fs'
import type { Config } from '@sluice-mcp/catalog'
import { messageOf } from '@sluice-mcp/wire'
import type { Gateway } from './gateway.js'
import { warn } from './log.js'

/** Applies edits live. Polling sees what change events miss: a file replaced by a rename, a link, a network drive. */
export function watchConfig(gateway: Gateway, path: string, read: () => Config): void {
  watchFile(path, { interval: 500, persistent: false }, () => {
    try {
      gateway.apply(read())
    } catch (error) {
      const data = `The edited config was not applied, and the old one stays in use. ${messageOf(error)}`
      warn(data)
      gateway.host?.()?.onNotification?.({
        method: 'notifications/message',
        params: { level: 'error', logger: 'sluice', data },
      })
    }
  })
}
