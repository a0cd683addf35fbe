// Stands between Gemini CLI and a stdio server, so that the server runs as it was configured. On its own, Gemini would
// start it in the private folder, damage each `$` in its settings, and drop variables such as PYTHONPATH.
import { appendFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { mergeEnvironments, serverCommandLine, withoutFolderSearch } from '@sluice-mcp/find-program'
import { execa } from 'execa'
import { COMMAND_VARIABLE, type ServerCommand } from './server-command.js'

const { [COMMAND_VARIABLE]: encoded = '', ...inherited } = process.env
const { name, command, args, cwd, env, log }: ServerCommand = JSON.parse(Buffer.from(encoded, 'base64url').toString())

function repair(line: string): string {
  if (!/"(initialize|wait_for_previous)"/.test(line)) return line
  const message = JSON.parse(line)
  // Offered the private folder as its root, a filesystem server drops the folders that it was given.
  if (message.method === 'initialize') delete message.params.capabilities.roots
  // Gemini adds this argument to every tool for its own use, and then passes it on.
  if (message.method === 'tools/call') delete message.params.arguments?.wait_for_previous
  return JSON.stringify(message)
}

function report(what: string): void {
  appendFileSync(log, `MCP server "${name}" ${what}.\n`)
}

const ownVariables = Object.fromEntries(env.map(([key, value]) => [key, value ?? undefined]))
const variables = mergeEnvironments(withoutFolderSearch(inherited), ownVariables)
const [program, ...firstArgs] = serverCommandLine({ command, cwd, env: variables }) ?? []
if (program === undefined) {
  report('could not start (ENOENT)')
  process.exit(1)
}
const server = execa(program, [...firstArgs, ...args], {
  cwd,
  env: variables,
  extendEnv: false,
  stdio: ['pipe', 'inherit', 'ignore'],
  reject: false,
})
let inputClosed = false
createInterface({ input: process.stdin })
  .on('line', (line) => server.stdin.write(`${repair(line)}\n`))
  .on('close', () => {
    inputClosed = true
    server.stdin.end()
  })

const { exitCode, signal, code } = await server
if (!inputClosed && signal !== 'SIGTERM') {
  report(exitCode === undefined && !signal ? `could not start (${code})` : `stopped (${signal ?? `exit ${exitCode}`})`)
}
process.exit(exitCode ?? 1)
