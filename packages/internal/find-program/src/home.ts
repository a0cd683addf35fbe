import { homedir } from 'node:os'
import type { Environment } from './environment.js'

/** The home folder of a program that has this environment. */
export const homeFolder = (env: Environment): string =>
  (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir()

/** No shell has expanded the `~` of a path that comes from a JSON file or a tool call. */
export const expandHome = (path: string, home: string): string => path.replace(/^~(?=$|[/\\])/, () => home)
