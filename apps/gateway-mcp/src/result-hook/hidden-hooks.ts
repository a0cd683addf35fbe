// Of two hooks that replace a result, the slower one wins. So Sluice's must stay out of a session that may have a
// redacting hook which no settings file shows.
import { commandLineOfProcess } from '@sluice-mcp/process-tree'

const FLAG_WITH_HOOKS = /--(?:settings|managed-settings|plugin-|agents|add-dir)/
/** A program that drives Claude Code this way can register hooks of its own. */
const DRIVEN = /--input-format|--sdk-url/
/** Anthropic's own apps drive it so too. */
const OWN_APPS = ['claude-vscode', 'claude-desktop']

let verdict: boolean | undefined

function judge(commandLine: string): boolean {
  const [, ownScript = ''] = process.argv
  // The parent is then a launcher, and Claude Code's flags are not known.
  if (!commandLine.trim() || commandLine.includes(ownScript)) return true
  const isOwnApp = OWN_APPS.includes(process.env.CLAUDE_CODE_ENTRYPOINT ?? '')
  return FLAG_WITH_HOOKS.test(commandLine) || (DRIVEN.test(commandLine) && !isOwnApp)
}

export function mayHaveHiddenHooks(): boolean {
  verdict ??= judge(commandLineOfProcess(process.ppid))
  return verdict
}
