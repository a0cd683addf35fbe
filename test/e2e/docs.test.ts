import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { openGateway } from '@sluice-mcp/gateway-mcp'
import {
  addOfflineNpx,
  addProgram,
  anthropicEnv,
  bins,
  codeBlocks,
  createSandbox,
  onWindows,
  prepareGemini,
  referenceServers,
  repositoryRoot,
  startAnthropicMock,
  startGeminiMock,
} from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { describe, expect, onTestFinished, test } from 'vitest'

const filesIn = (folder) => readdirSync(join(repositoryRoot, folder)).map((name) => `${folder}/${name}`)
const readmes = ['packages', 'apps'].flatMap(filesIn).map((folder) => `${folder}/README.md`)
const manual = ['docs', 'docs/reference'].flatMap(filesIn).filter((page) => page.endsWith('.md'))
const pages = ['README.md', ...manual, ...readmes, 'apps/gateway-mcp/examples/README.md'].filter((page) =>
  existsSync(join(repositoryRoot, page)),
)
const blocksIn = (...languages) =>
  pages.flatMap((page) => codeBlocks(join(repositoryRoot, page), ...languages).map((code) => ({ page, code })))

/** These need a person, a browser, a Redis or a model that follows them, and have tests of their own. Here their flags are checked. */
const FLAGS_ONLY = /^sluice (log(in|out)|init$|run --via claude)|--http/
/** CI and `check-installs` run these. */
const INSTALLING = /^(npm|npx -y pnpm@12|pnpm) /

async function userMachine() {
  const sandbox = createSandbox()
  const entities = [{ name: 'Project', entityType: 'project', observations: ['Uses React'] }]
  const gemini = await startGeminiMock([
    { call: 'mcp_sluice_call_tool', args: { tool: 'memory/create_entities', args: { entities } } },
    { text: 'Stored.' },
  ])
  const anthropic = await startAnthropicMock()
  const env = { ...prepareGemini(sandbox, gemini), ...anthropicEnv(anthropic), CLAUDE_CODE_BIN: bins.claude }
  const run = execa({ cwd: sandbox.project, env, extendEnv: false, stdin: 'ignore' })
  onTestFinished(async () => {
    await run(process.execPath, [bins.cli, 'daemon', 'stop', '--all'], { reject: false })
    await Promise.all([gemini.close(), anthropic.close()])
    sandbox.remove()
  })
  addOfflineNpx(sandbox)
  for (const [name, bin] of Object.entries({
    sluice: bins.cli,
    'sluice-gateway': bins.gateway,
    'sluice-controller': bins.controller,
  })) {
    addProgram(sandbox, name, `import(process.argv[1] = ${JSON.stringify(bin)})`)
  }
  const config = { mcpServers: { memory: referenceServers.memory(join(sandbox.root, 'memory.jsonl')) } }
  for (const file of ['project/.mcp.json', 'home/mcp.json', 'home/.cursor/mcp.json']) sandbox.write(file, config)
  sandbox.write('home/src/.keep', '')
  await run`sluice trust`
  return { sandbox, run }
}

describe.skipIf(onWindows)('what the docs tell a reader to run', () => {
  const scripts = blocksIn('sh').map(({ page, code }) => {
    const lines = code
      .replace(/\\\n\s*/g, '')
      .split('\n')
      .map((line) => line.replace(/\s+# .*/, ''))
    const commands = lines.filter((line) => line !== '' && !INSTALLING.test(line))
    return { page, script: commands.map((line) => (FLAGS_ONLY.test(line) ? `${line} --help` : line)).join('\n') }
  })

  test.each(scripts.filter(({ script }) => script !== ''))('the commands in $page succeed', async ({ script }) => {
    const { run } = await userMachine()
    const { exitCode, stderr } = await run('sh', ['-exc', script], { reject: false })
    expect(exitCode, stderr).toBe(0)
  })

  test.each(blocksIn('js').filter(({ page }) => readmes.includes(page)))(
    'the example in $page runs',
    async ({ page, code }) => {
      const { sandbox, run } = await userMachine()
      const built = new URL(`../../${dirname(page)}/dist/index.js`, import.meta.url)
      const example = sandbox.write('project/example.mjs', code.replace(/'@sluice-mcp\/[\w-]+'/, `'${built}'`))
      expect((await run(process.execPath, [example])).stdout).toMatch(/\w/)
    },
  )

  test('the script in docs/scripts.md runs', async () => {
    const { sandbox, run } = await userMachine()
    const notes = dirname(sandbox.write('notes/a.md', 'TODO'))
    sandbox.write('notes/b.md', 'Done')
    const mcpServers = {
      files: referenceServers.filesystem(notes),
      memory: referenceServers.memory(join(notes, 'memory.jsonl')),
    }
    const [code] = codeBlocks(join(repositoryRoot, 'docs/scripts.md'), 'js')
    const script = sandbox.write('script.js', code.replace('/notes', notes))
    const { stdout } = await run`sluice exec ${script} --config ${sandbox.write('scripts.json', { mcpServers })}`
    expect(stdout).toBe('1 of 2 notes stored')
  })
})

test.each(blocksIn('json', 'jsonc').filter(({ code }) => /^\{\s*"(mcpServers|sluice)"/.test(code)))(
  'the config in $page is valid',
  async ({ code }) => {
    const sandbox = createSandbox()
    onTestFinished(sandbox.remove)
    const config = code.includes('"mcpServers"') ? code : code.replace('{', '{"mcpServers": {},')
    expect(openGateway(sandbox.write('config.json', config)).config.servers).toBeTypeOf('object')
  },
)

test('the samples of the README and of the guide to results are what the demo prints', async () => {
  const { stdout } = await execa(process.execPath, [join(repositoryRoot, 'test/bench/dist/demo.js')])
  const withoutId = (line) => line.replace(/"id":"[^"]+"/, '"id":"…"')
  const samples = blocksIn('text')
    .filter(({ page }) => ['README.md', 'docs/results.md'].includes(page))
    .flatMap(({ code }) => code.trimEnd().split('\n'))
  const printed = stdout.split('\n').map(withoutId)
  expect(samples.length).toBeGreaterThan(10)
  expect(samples.filter((line) => !printed.includes(withoutId(line)))).toEqual([])
})

test.each([
  { bin: 'cli', page: 'cli.md', names: /(?<=^ {2})[a-z-]+(?= {2})/gm },
  { bin: 'gateway', page: 'gateway.md', names: /(?<=^ {2})--(?!help)[a-z-]+/gm },
  { bin: 'controller', page: 'controller.md', names: /(?<=^ {2})(--[a-z-]+|[A-Z_]+)/gm },
])('the reference has all that --help of the $bin names', async ({ bin, page, names }) => {
  const sandbox = createSandbox()
  onTestFinished(sandbox.remove)
  const { stdout } = await execa(process.execPath, [bins[bin], '--help'], { env: sandbox.env, extendEnv: false })
  const reference = readFileSync(join(repositoryRoot, 'docs/reference', page), 'utf8')
  expect(stdout.match(names).filter((name) => !reference.includes(`\`${name}`))).toEqual([])
})

test('the README leads to every page', () => {
  const readme = readFileSync(join(repositoryRoot, 'README.md'), 'utf8')
  expect(manual.filter((page) => !readme.includes(`](${page})`))).toEqual([])
})

test.each(pages)('the links in %s lead somewhere', (page) => {
  const file = join(repositoryRoot, page)
  const prose = (path) => readFileSync(path, 'utf8').replace(/^```.*?^```/gms, '')
  const anchorsIn = (path) =>
    [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const broken = [
    ...prose(file)
      .replace(/`[^`\n]*`/g, 'code')
      .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
  ].flatMap(([, path, anchor]) => {
    const target = path ? join(dirname(file), path) : file
    return existsSync(target) && (!anchor || anchorsIn(target).includes(anchor))
      ? []
      : [`${relative(repositoryRoot, target)}#${anchor ?? ''}`]
  })
  expect(broken).toEqual([])
})
