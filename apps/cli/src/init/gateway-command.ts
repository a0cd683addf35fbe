import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export interface GatewayCommand {
  command: string
  args: string[]
}

/** Starts the gateway that is bundled with this CLI. Nothing is looked up on PATH, which a desktop app does not share. */
export const gatewayCommand = (configPath: string): GatewayCommand => ({
  command: process.execPath,
  args: [fileURLToPath(new URL('./sluice-gateway.js', import.meta.url)), '--config', resolve(configPath)],
})
