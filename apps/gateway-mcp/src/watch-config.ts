import { watchFile } from 'node:fs'
import { readConfig } from '@sluice-mcp/catalog'
import { messageOf } from '@sluice-mcp/wire'
import type { Gateway } from './gateway.js'

/** Applies edits live. Polling sees what change events miss: a file replaced by a rename, a link, a network drive. */
export function watchConfig(gateway: Gateway, warn: (message: string) => void): void {
  const { path } = gateway.config
  if (path === undefined) return
  watchFile(path, { interval: 500, persistent: false }, () => {
    try {
      gateway.apply(readConfig(path))
    } catch (error) {
      warn(`The edited config was not applied, and the old one stays in use. ${messageOf(error)}`)
    }
  })
}
