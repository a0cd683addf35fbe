import { execFile } from 'node:child_process'
import { systemProgram } from '@sluice-mcp/find-program'

const TIMEOUT_MS = 20_000

/** What a program of System32 prints, or nothing if it fails. */
export function runSystemProgram(path: string, args: string[]): Promise<string> {
  // PowerShell 7 leaves its own modules in this variable, and Windows PowerShell cannot load them.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^PSModulePath$/i.test(name)))
  const options = { env, cwd: systemProgram(''), windowsHide: true, timeout: TIMEOUT_MS }
  const output = new Promise<string>((resolve) => {
    execFile(systemProgram(path), args, options, (error, stdout) => resolve(error ? '' : stdout)).stdin?.end()
  })
  return output.catch(() => '')
}
