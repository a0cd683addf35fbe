import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type CommandLine, commandFor, findProgram } from '@sluice-mcp/find-program'
import type * as z from 'zod'
import { isJson } from '../../arguments/json-arguments.js'
import { CliError } from '../../error.js'
import type { Environment } from '../../shell/shell.js'
import type { Assignment, Backend } from '../backend.js'
import { CliRun } from './cli-run.js'
import { privateFolder } from './private-folder.js'

/**
 * The gateway's name in these CLIs. They merge an entry with the user's own of the same name, and `sluice` is often taken.
 */
export const OWN_SERVER = 'sluice_run'

/** Holds the `Authorization` header, which thus stays off the command line. */
export const AUTHORIZATION_VARIABLE = 'SLUICE_RUN_AUTHORIZATION'

interface CliSpec extends Pick<Backend, 'name' | 'models' | 'binVariable'> {
  title: string
  npmPackage: string
  /** `tempFolder` is private, and is removed afterwards. */
  run(assignment: Assignment, cli: CliRun, tempFolder: string): Promise<string>
}

/** A backend for a CLI that is started by its name and prints its events as lines of JSON. */
export function cliBackend(spec: CliSpec): Backend {
  const { name, models, binVariable, title } = spec
  return {
    name,
    models,
    binVariable,
    enforcesBudget: false,
    isInstalled: (env) => findProgram(name, env) !== undefined,
    async run(given): Promise<string> {
      const program = { title, command: findCommand(spec, given.env), cwd: await privateFolder() }
      const env = { ...given.env, [AUTHORIZATION_VARIABLE]: given.server.headers.Authorization }
      const assignment = { ...given, env }
      const tempFolder = await mkdtemp(join(tmpdir(), 'sluice-run-'))
      try {
        return await spec.run(assignment, new CliRun(program, assignment), tempFolder)
      } finally {
        await rm(tempFolder, { recursive: true, force: true })
      }
    },
  }
}

function findCommand({ name, title, binVariable, npmPackage }: CliSpec, env: Environment): CommandLine {
  const named = env[binVariable]
  const program = findProgram(named || name, env)
  const command = program && commandFor(program)
  if (command) return command
  if (program) throw new CliError('FAILED', `Cannot tell what ${program} starts. Name that in ${binVariable}.`)
  if (named) throw new CliError('FAILED', `${binVariable} is "${named}", which is not a program.`)
  throw new CliError(
    'FAILED',
    `${title} is not installed. Run \`npm install -g ${npmPackage}\`, or set ${binVariable}.`,
  )
}

/** Hands on the lines that are events of this schema. A CLI prints many others. */
export const readEvents =
  <Event>(schema: z.ZodType<Event>, onEvent: (event: Event) => void) =>
  (line: string): void => {
    const { success, data } = schema.safeParse(isJson(line) && JSON.parse(line))
    if (success) onEvent(data)
  }
