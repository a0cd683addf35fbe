import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { systemProgram } from '@sluice-mcp/find-program'
import { ps } from './posix/process-table.js'
import { POWERSHELL, POWERSHELL_FLAGS, systemProgramOptions } from './windows/run-system-program.js'

/** How a running process was started, with spaces between its arguments. Throws if the system does not tell. */
export function commandLineOfProcess(pid: number): string {
  if (process.platform === 'linux') return readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ')
  if (process.platform !== 'win32') return ps('-ww', '-o', 'args=', '-p', String(pid))
  const query = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CommandLine`
  return execFileSync(systemProgram(POWERSHELL), [...POWERSHELL_FLAGS, query], systemProgramOptions())
}
