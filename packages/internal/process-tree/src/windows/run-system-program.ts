import { type ExecFileOptions, execFile } from 'node:child_process'
import { systemProgram } from '@sluice-mcp/find-program'

const TIMEOUT_MS = 20_000

export const POWERSHELL = 'WindowsPowerShell\\v1.0\\powershell.exe'
export const POWERSHELL_FLAGS: string[] = ['-NoProfile', '-NonInteractive', '-Command']

export function systemProgramOptions(): ExecFileOptions & { encoding: 'utf8' } {
  // PowerShell 7 leaves its own modules in this variable, and Windows PowerShell cannot load them.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^PSModulePath$/i.test(name)))
  return { env, cwd: systemProgram(''), encoding: 'utf8', windowsHide: true, timeout: TIMEOUT_MS }
}

/** What a program of System32 prints, or nothing if it fails. */
export function runSystemProgram(path: string, args: string[]): Promise<string> {
  const output = new Promise<string>((resolve) => {
    const child = execFile(systemProgram(path), args, systemProgramOptions(), (error, stdout) =>
      resolve(error ? '' : stdout),
    )
    child.stdin?.end()
  })
  return output.catch(() => '')
}
