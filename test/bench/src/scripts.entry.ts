// Three tasks on real servers, each done call by call and as one script. The files are this repository's own source.
// Counted: every argument and every result, which is what a model would have to write and read.
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { countTokens } from '@sluice-mcp/catalog'
import { createSandbox, referenceServers, repositoryRoot, textOf } from '@sluice-mcp/test-kit'
import { openGatewaySession } from './context-cost.js'
import { printTable } from './measure.js'

type Call = (tool: string, args: object) => Promise<string>

interface Task {
  name: string
  /** Both ways give the same answer, or the benchmark fails. */
  byCalls(call: Call): Promise<string>
  script: string
}

const sandbox = createSandbox()
const folder = join(sandbox.project, 'src')
cpSync(join(repositoryRoot, 'packages/catalog/src'), folder, { recursive: true })
const lockfile = sandbox.write('project/lock.yaml', readFileSync(join(repositoryRoot, 'pnpm-lock.yaml'), 'utf8'))
const manual = sandbox.write(
  'project/manual.md',
  readFileSync(join(repositoryRoot, 'docs/reference/configuration.md'), 'utf8'),
)
const copy = join(sandbox.project, 'copy.md')
const quoted = JSON.stringify

const tasks: Task[] = [
  {
    name: 'Read 50 files, and store those that match in the memory server',
    async byCalls(call) {
      const paths = (await call('files/search_files', { path: folder, pattern: '**/*.ts' })).split('\n').slice(0, 50)
      const matching: string[] = []
      for (const path of paths)
        if ((await call('files/read_text_file', { path })).includes('AbortSignal')) matching.push(path)
      await call('memory/create_entities', {
        entities: matching.map((name) => ({ name, entityType: 'by call', observations: [] })),
      })
      return `${matching.length} of ${paths.length}`
    },
    script: `const paths = (await call('files/search_files', { path: ${quoted(folder)}, pattern: '**/*.ts' })).content.split('\\n').slice(0, 50)
const files = await Promise.all(paths.map((path) => call('files/read_text_file', { path })))
const matching = paths.filter((_, at) => files[at].content.includes('AbortSignal'))
await call('memory/create_entities', { entities: matching.map((name) => ({ name: 'file:' + name, entityType: 'by script', observations: [] })) })
return matching.length + ' of ' + paths.length`,
  },
  {
    name: 'Count the packages of a lockfile that need Node 18 or later',
    byCalls: async (call) =>
      String((await call('files/read_text_file', { path: lockfile })).match(/node: '>= ?(18|2\d)/g)?.length),
    script: `const { content } = await call('files/read_text_file', { path: ${quoted(lockfile)} })
return content.match(/node: '>= ?(18|2\\d)/g).length`,
  },
  {
    name: 'Copy a document with one word replaced',
    async byCalls(call) {
      const content = (await call('files/read_text_file', { path: manual })).replaceAll('server', 'service')
      await call('files/write_file', { path: copy, content })
      return String(content.length)
    },
    script: `const content = (await call('files/read_text_file', { path: ${quoted(manual)} })).content.replaceAll('server', 'service')
await call('files/write_file', { path: ${quoted(copy)}, content })
return content.length`,
  },
]

const mcpServers = {
  files: referenceServers.filesystem(sandbox.project),
  memory: referenceServers.memory(join(sandbox.root, 'memory.jsonl')),
}
// With paging off a result is counted once and whole, without the cost of asking for each page.
const config = sandbox.write('config.json', { mcpServers, sluice: { maxResultTokens: 0 } })
const { client } = await openGatewaySession(sandbox, config, ['--code'])

let tokens = 0
async function counted(name: string, args: object): Promise<string> {
  const { result, line } = await client.call(name, args)
  if (!result || result.isError) throw new Error(line)
  tokens += (await countTokens(JSON.stringify(args))) + (await countTokens(textOf(result)))
  return textOf(result)
}
async function cost(work: () => Promise<string>): Promise<[answer: string, tokens: number]> {
  tokens = 0
  return [await work(), tokens]
}

const rows = []
for (const { name, byCalls, script } of tasks) {
  const [expected, byCall] = await cost(() => byCalls((tool, args) => counted('call_tool', { tool, args })))
  const [answer, byScript] = await cost(() => counted('run_code', { code: script }))
  if (answer !== expected) throw new Error(`${name}: ${answer} is not ${expected}`)
  rows.push({ Task: name, Answer: answer, 'Call by call': byCall, 'As a script': byScript, Ratio: byCall / byScript })
}
const { tools } = (await client.request('tools/list')).result as { tools: { name: string }[] }
await client.close()
sandbox.remove()
const definition = await countTokens(JSON.stringify(tools.find(({ name }) => name === 'run_code')))
printTable(`Tokens that reach the context; run_code's definition adds ${definition}`, rows)
