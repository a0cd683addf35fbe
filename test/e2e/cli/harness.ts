import { join } from 'node:path'
import { bins, createSandbox, referenceServers, stubServer } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { onTestFinished } from 'vitest'

const CACHE_FOLDER =
  { darwin: 'Library/Caches/sluice', win32: 'AppData/Local/sluice/Cache' }[process.platform] ?? '.cache/sluice'
const STATE_FOLDER =
  { darwin: 'Library/Application Support/sluice/state', win32: 'AppData/Local/sluice/Data/state' }[process.platform] ??
  '.local/state/sluice'

const quoted = (words) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ')

/** A sandbox and the CLI in it. Its daemons are stopped when the test ends. */
export function setUp() {
  const sandbox = createSandbox()
  const run = (file, args, { env, ...options } = {}) =>
    execa(file, args, {
      cwd: sandbox.project,
      env: { ...sandbox.env, ...env },
      extendEnv: false,
      reject: false,
      maxBuffer: 2 ** 28,
      ...options,
    })
  const sluice = (args, options) =>
    run(process.execPath, [bins.cli, ...(Array.isArray(args) ? args : args.split(' '))], options)
  onTestFinished(async () => {
    await sluice('daemon stop --all')
    sandbox.remove()
  })
  const configure = (mcpServers, own) => sandbox.write('home/.claude/.mcp.json', { mcpServers, sluice: own })
  const stub = (name, spec) => stubServer(sandbox, name, spec)

  return {
    sandbox,
    run,
    sluice,
    stub,
    cacheFolder: join(sandbox.home, CACHE_FOLDER),
    stateFolder: join(sandbox.home, STATE_FOLDER),
    /** Writes the user's own config. */
    configure,
    json: async (args, options) => JSON.parse((await sluice(`${args} --json`, options)).stdout),
    /** Makes a stub the only server, named `a`. */
    onlyStub(spec, own) {
      const a = stub('a', spec)
      configure({ a: a.entry }, own)
      return a
    },
    /** Puts a file where results are stored. */
    blockResults: () => sandbox.write(`home/${CACHE_FOLDER}/results`, ''),
    realServers: () => ({
      memory: referenceServers.memory(join(sandbox.root, 'memory.jsonl')),
      filesystem: referenceServers.filesystem(sandbox.project),
      everything: referenceServers.everything(),
    }),
    /** A line for bash, in which `sluice` is the CLI. */
    bash: (line) =>
      run('bash', ['-c', `set -o pipefail; sluice() { ${quoted([process.execPath, bins.cli])} "$@"; }; ${line}`]),
    /** On a pseudo-terminal, so that `stdout` has both streams. */
    onTerminal(args, options) {
      const words = [process.execPath, bins.cli, ...args]
      const script = process.platform === 'linux' ? ['-qec', quoted(words), '/dev/null'] : ['-q', '/dev/null', ...words]
      return run('script', script, options)
    },
  }
}

/** Where a command can run. */
export const ways = [
  { way: 'in the daemon', flags: [] },
  { way: 'with --no-daemon', flags: ['--no-daemon'] },
]

/** The arguments that make the stub answer with this result. */
export const answering = (result) => [
  'call-tool',
  'a',
  'verbatim',
  `json=${typeof result === 'string' ? result : JSON.stringify(result)}`,
]
