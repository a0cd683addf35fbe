// Written apart from the code under test, so that a fault there cannot hide itself.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export interface RunningProcess {
  pid: number
  parent: number
  rssMb: number
  /** The program's name. */
  command: string
  commandLine: string
}

export function isRunning(pid: number): boolean {
  if (process.platform === 'linux') return readProc(String(pid)).length > 0
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

/** A process, first, and its descendants. */
export function processTree(pid: number): RunningProcess[] {
  const table = runningProcesses()
  const tree = table.filter((row) => row.pid === pid)
  for (const member of tree) tree.push(...table.filter((row) => row.parent === member.pid && !tree.includes(row)))
  return tree
}

function runningProcesses(): RunningProcess[] {
  if (process.platform === 'linux') return readdirSync('/proc').flatMap(readProc)
  return process.platform === 'win32' ? askPowerShell() : askMacos()
}

/** A zombie has ended, and is left out. */
function readProc(pid: string): RunningProcess[] {
  if (!/^\d+$/.test(pid)) return []
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8')
    const field = (name: string): string => new RegExp(`^${name}:\\s*(\\S+)`, 'm').exec(status)?.[1] ?? '0'
    if (field('State') === 'Z') return []
    const commandLine = readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ').trim()
    const rssMb = Number(field('VmRSS')) / 1024
    return [{ pid: Number(pid), parent: Number(field('PPid')), rssMb, command: field('Name'), commandLine }]
  } catch {
    return []
  }
}

/** macOS has no other way than the `ps` that is part of it. */
function askMacos(): RunningProcess[] {
  const output = execFileSync('/bin/ps', ['-Aww', '-o', 'pid=,ppid=,rss=,stat=,args='], { encoding: 'utf8' })
  const rows = [...output.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +((?:\S*\/)?(\S+).*)$/gm)]
  return rows.map(([, pid, parent, rssKb, commandLine = '', command = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    rssMb: Number(rssKb) / 1024,
    command,
    commandLine,
  }))
}

function askPowerShell(): RunningProcess[] {
  const powershell = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32/WindowsPowerShell/v1.0/powershell.exe')
  const query = `Get-CimInstance Win32_Process | ForEach-Object {
    '{0}|{1}|{2}|{3}|{4}' -f $_.ProcessId, $_.ParentProcessId, $_.WorkingSetSize, $_.Name, $_.CommandLine }`
  const output = execFileSync(powershell, ['-NoProfile', '-NonInteractive', '-Command', query], { encoding: 'utf8' })
  const rows = [...output.matchAll(/^(\d+)\|(\d+)\|(\d+)\|(.*?)(?:\.exe)?\|(.*)$/gim)]
  return rows.map(([, pid, parent, rssBytes, command = '', commandLine = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    rssMb: Number(rssBytes) / 2 ** 20,
    command,
    commandLine,
  }))
}
