// `sluice init` leaves a server's results whole if a hook in Claude Code's settings may redact them: the hook would see only
// the preview, and `read_result` would give the rest. Settings that come by `--settings` are known only in the session.
import { readFileSync } from 'node:fs'
import { commandLineOfProcess } from '@sluice-mcp/process-tree'

const RESULT_HOOK = 'PostToolUse'
/** The system gives a command line without its quotes, so a path with a space is known by its ending. */
const SETTINGS_FILE = /--settings[= ]"?(?!\{)((?:(?! --).)+?\.json|[^\s"]+)/g

export function parentHasResultHook(): boolean {
  const commandLine = attempt(() => commandLineOfProcess(process.ppid)) ?? ''
  if (!commandLine.includes('--settings')) return false
  const paths = [...commandLine.matchAll(SETTINGS_FILE)].map(([, path = '']) => path)
  const files = paths.map((path) => attempt(() => readFileSync(path, 'utf8')))
  // A file that cannot be read from here may hold one.
  return [commandLine, ...files].some((text) => text?.includes(RESULT_HOOK) ?? true)
}

function attempt(read: () => string): string | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
