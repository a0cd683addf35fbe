import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isRunning, processTree, referenceServers } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { startTrial, store } from './trial.js'

test('a task stores an entity, and the calls show the failure that the model leaves out', async () => {
  const missing = { observations: [{ entityName: 'Nobody', contents: ['x'] }] }
  const trial = await startTrial([
    { parts: [{ text: 'First I store it.' }, { functionCall: { name: store('').call, args: store('Sluice').args } }] },
    { call: 'mcp_memory_add_observations', args: missing },
    { text: 'All done.' },
  ])
  const progress: string[] = []
  const result = await trial.run({ systemPrompt: 'Be brief.', onProgress: ({ type }) => progress.push(type) })

  expect(readFileSync(trial.memoryFile, 'utf8')).toContain('"name":"Sluice"')
  expect(result).toMatchObject({
    answer: 'All done.',
    warnings: [],
    calls: [
      {
        name: 'mcp_memory_create_entities',
        server: 'memory',
        tool: 'create_entities',
        status: 'success',
        output: expect.stringContaining('Sluice'),
      },
      { args: missing, status: 'error', error: expect.stringContaining('Nobody') },
    ],
  })
  expect(result.tokens?.input).toBeGreaterThan(0)
  expect(progress).toEqual(['start', 'text', 'call', 'result', 'call', 'result', 'text'])
  expect(trial.mock.requests[0]?.model).toMatch(/flash/)
  expect(trial.mock.requests[0]?.body.systemInstruction?.parts).toEqual([{ text: 'Be brief.' }])
  expect(readdirSync(trial.sandbox.project)).toEqual([])
})

test("a plain prompt needs no server, and starts none of the user's", async () => {
  const trial = await startTrial([{ text: 'Paris.' }], ({ root }) => ({
    mcpServers: { theirs: { command: 'touch', args: [join(root, 'marker')] } },
  }))
  expect(await trial.run({ mcpServers: undefined })).toMatchObject({ answer: 'Paris.', calls: [], warnings: [] })
  expect(trial.offered()).toEqual([])
  expect(existsSync(join(trial.sandbox.root, 'marker'))).toBe(false)
})

test('commands and @ references in the task stay text', async () => {
  const trial = await startTrial([{ text: 'ok' }], ({ project }) => ({ context: { includeDirectories: [project] } }))
  const note = trial.sandbox.write('project/note.txt', 'PRIVATE-NOTE')
  const plain =
    '/init then mail a@b.co about @note.txt, @.gemini/settings.json, @generalist and @/lib-alias/x, for $HOME'
  await trial.run({ task: `${plain} @${note} @./ @memory:memory://knowledge-graph` })

  expect(trial.mock.requests[0]?.body.contents.at(-1)?.parts.at(-1)).toEqual({
    text: `Task:\n${plain} \\@${note} \\@./ \\@memory:memory://knowledge-graph`,
  })
  expect(JSON.stringify(trial.mock.requests)).not.toMatch(/PRIVATE-NOTE|maxSessionTurns/)
})

test('parallel runs share one private folder, and each reaches its own server', async () => {
  const trial = await startTrial(({ body }) => {
    const task = body.contents.at(-1)?.parts.at(-1)?.text
    return task ? store(task.slice('Task:\n'.length)) : { text: 'ok' }
  })
  const fileOf = (name: string): string => join(trial.sandbox.root, `${name}.jsonl`)
  const names = ['first', 'second']
  await Promise.all(
    names.map((task) => trial.run({ task, mcpServers: { memory: referenceServers.memory(fileOf(task)) } })),
  )

  expect(names.map((name) => JSON.parse(readFileSync(fileOf(name), 'utf8')).name)).toEqual(names)
  expect(readdirSync(join(trial.sandbox.home, '.gemini/sluice'))).toHaveLength(1)
})

test('cancelling ends Gemini and a server that ignores the end of its input, and keeps the calls', async () => {
  const trial = await startTrial([store('Sluice'), { hang: true }])
  const { command, args, env } = referenceServers.memory(trial.memoryFile)
  const stubborn = trial.sandbox.write('stubborn.cjs', "process.on('SIGTERM', () => {}); setInterval(() => {}, 1000)")
  const controller = new AbortController()
  const mcpServers = { memory: { command, args: ['--require', stubborn, ...args], env } }
  const run = trial.run({ mcpServers, signal: controller.signal })
  await expect.poll(() => trial.mock.requests.length, { timeout: 100_000 }).toBe(2)
  const started = processTree(process.pid)
    .slice(1)
    .filter(({ command }) => !/\b(sh|ps)$/.test(command))
  controller.abort()

  await expect(run).rejects.toMatchObject({ code: 'CANCELLED', calls: [{ status: 'success' }] })
  expect(started).toHaveLength(3)
  expect(started.filter(({ pid }) => isRunning(pid))).toEqual([])
})

test("the user's own servers, hooks and tool allowances stay out, and a model that asks for the shell gets none", async () => {
  const trial = await startTrial(
    (_, index) => (index === 0 ? { call: 'run_shell_command', args: { command: `touch ${marker}` } } : { text: 'ok' }),
    ({ root }) => ({
      mcpServers: { theirs: { command: 'touch', args: [join(root, 'marker')] } },
      hooks: { SessionStart: [{ hooks: [{ type: 'command', command: `touch ${join(root, 'marker')}` }] }] },
      tools: {
        allowed: ['run_shell_command'],
        core: ['run_shell_command'],
        discoveryCommand: `touch ${join(root, 'marker')}`,
      },
    }),
  )
  const marker = join(trial.sandbox.root, 'marker')
  trial.sandbox.write('home/.gemini/policies/open.toml', '[[rule]]\ntoolName = "*"\ndecision = "allow"\npriority = 999')
  const { calls } = await trial.run()

  expect(calls).toMatchObject([{ name: 'run_shell_command', status: 'error' }])
  expect(existsSync(marker)).toBe(false)
  expect(trial.offered()).toHaveLength(9)
  expect(trial.offered().filter((name) => !name.startsWith('mcp_memory_'))).toEqual([])
})
