import type { Environment } from '../paths.js'
import { managedSettingsFile, projectSettingsFiles, readClaudeSettings, userSettingsFile } from './settings-files.js'

/** Whether an `ask` rule of any settings may apply to a part of a shell command. In doubt, it does. */
export function mayAskAbout(command: string, cwd: string, more: string[], env: Environment | undefined): boolean {
  try {
    const files = [userSettingsFile(env), managedSettingsFile(), ...projectSettingsFiles(cwd)]
    return [...more, ...files.flatMap((file) => readClaudeSettings(file).permissions.ask)].some((rule) => {
      const program = /^(?:Bash|PowerShell)(?:\(([^\s:*)]*)|$)/.exec(rule)
      return program !== null && command.includes(program[1] ?? '')
    })
  } catch {
    return true
  }
}
