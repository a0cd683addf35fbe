import { readRequest } from './request.js'
import { ownShell } from './shell/own-shell.js'

export async function main(argv: string[]): Promise<number> {
  const { executeHere } = await import('./execute.js')
  return executeHere(readRequest(argv), ownShell())
}
