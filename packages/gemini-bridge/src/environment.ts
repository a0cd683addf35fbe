import { join, resolve } from 'node:path'
import { type Environment, homeFolder } from '@sluice-mcp/find-program'

export type { Environment }

/** The home folder as Gemini CLI will see it. */
export const homeOf = (env: Environment): string => resolve(env.GEMINI_CLI_HOME || homeFolder(env))

export const geminiFolder = (env: Environment): string => join(homeOf(env), '.gemini')

/** The variables that one run changes. Servers get the caller's values back. */
export const runVariables = (temp: string, systemPromptFile: string): Environment => ({
  // With `--skip-trust` the run starts too, but without its servers.
  GEMINI_CLI_TRUST_WORKSPACE: 'true',
  GEMINI_CLI_NO_RELAUNCH: 'true',
  GEMINI_SYSTEM_MD: systemPromptFile,
  // An editor's terminal sets this, which would add the user's project to the workspace.
  GEMINI_CLI_IDE_WORKSPACE_PATH: undefined,
  // An expired login then fails at once, where it would open a browser and wait.
  NO_BROWSER: 'true',
  NO_COLOR: '1',
  // API failures leave reports here, with the whole conversation in them.
  TMPDIR: temp,
  TEMP: temp,
})
