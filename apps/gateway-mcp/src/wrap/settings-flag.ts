// `sluice init` leaves a server's results whole if a hook in Claude Code's settings may redact them: the hook would see only
// the preview, and `read_result` would give the rest. Settings that come by `--settings` are known only in the session.
import { readFileSync } from 'node:fs'
import { commandLineOfProcess } from '@sluice-mcp/process-tree'

const RESULT_HOOK = 'PostToolUse'
/** The system gives a command line without its quotes, so a path with a space is known by its ending. */
const SETTINGS_FILE = /--settings[= ]"?(?!\{)((?:(?! --).)+?\.json|[^\s"]+)/g

/** Throws for a file that cannot be read. */
function namesResultHook(commandLine: string): boolean {
  const files = [...commandLine.matchAll(SETTINGS_FILE)].map(([, path = '']) => readFileSync(path, 'utf8'))
  return commandLine.includes('--settings') && [commandLine, ...files].some((text) => text.includes(RESULT_HOOK))
}

export function parentHasResultHook(): boolean {
  try {
    return namesResultHook(commandLineOfProcess(process.ppid))
  } catch {
    return false // Then nothing is known of the flags, as when a launcher is the parent.
  }
}
