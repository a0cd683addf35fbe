import { readFileSync } from 'node:fs'
import { fixture } from '../bins.js'
import type { ServerEntry } from '../reference-servers.js'
import type { Sandbox } from '../sandbox.js'

/** The SDK's 1.x line, its 2.x line speaking both generations, or that one refusing 2025. */
export type SdkLine = '1.x' | '2.x' | '2026 only'

export interface SdkServer {
  entry: ServerEntry
  /** How often this has happened: `start`, or what a tool noted. */
  count(event: string): number
}

/** A server on the real SDK. It has a tool for each feature of the protocol, or what the conformance suite expects. */
export function sdkServer(
  sandbox: Sandbox,
  name: string,
  line: SdkLine,
  offer: 'features' | 'conformance' = 'features',
): SdkServer {
  const log = sandbox.write(`sdk-servers/${name}.log`, '')
  return {
    entry: { command: process.execPath, args: [fixture('sdk-server'), line, offer, log] },
    count: (event) =>
      readFileSync(log, 'utf8')
        .split('\n')
        .filter((noted) => noted === event).length,
  }
}
