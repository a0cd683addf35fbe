import { setImmediate as endOfTurn } from 'node:timers/promises'
import { POWERSHELL, POWERSHELL_FLAGS, runSystemProgram } from './run-system-program.js'

export interface WindowsProcess {
  pid: number
  /** Stays when the parent ends, though Windows may give that id to another process. */
  parent: number
  /** In epoch milliseconds. */
  startedAt: number
}

// It calls no method, so it also runs where a policy holds PowerShell to its constrained language.
const QUERY = [
  'Get-CimInstance Win32_Process -Property ProcessId,ParentProcessId,CreationDate',
  "ForEach-Object { '{0} {1} {2:o}' -f $_.ProcessId, $_.ParentProcessId, $_.CreationDate }",
].join(' | ')

let nextRead: Promise<WindowsProcess[] | undefined> | undefined

/** Unset if PowerShell is missing or forbidden. It is slow to start, so callers that ask together share one. */
export function readWindowsProcesses(): Promise<WindowsProcess[] | undefined> {
  nextRead ??= endOfTurn().then(() => {
    nextRead = undefined
    return askPowerShell()
  })
  return nextRead
}

async function askPowerShell(): Promise<WindowsProcess[] | undefined> {
  const output = await runSystemProgram(POWERSHELL, [...POWERSHELL_FLAGS, QUERY])
  const table = [...output.matchAll(/(\d+) (\d+) (\S+)/g)].map(([, pid, parent, date = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    startedAt: Date.parse(date),
  }))
  return table.some(({ pid }) => pid === process.pid) ? table : undefined
}
