import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { onWindows } from '@sluice-mcp/test-kit'
import { describe, expect, test } from 'vitest'
import { answering, setUp, ways } from './harness.js'

describe.each(ways)('$way', ({ flags }) => {
  test.skipIf(onWindows)('arguments come from JSON, pairs, a file, stdin and a pipe of the calling shell', async () => {
    const { sandbox, sluice, bash, onlyStub } = setUp()
    onlyStub()
    const echo = async (words, options) =>
      (await sluice(['call-tool', 'a', 'echo', ...words, ...flags], options)).stdout
    sandbox.write('project/.git/HEAD', '')
    sandbox.write('project/sub/args.json', '\ufeff{\r\n  // why\r\n  "message": "file, ]", /* so */\r\n}\r\n')
    expect(await echo(['{"message":"json"}'])).toBe('json')
    expect(await echo(['message=007=x'])).toBe('007=x')
    expect(await echo(['@args.json'], { cwd: join(sandbox.project, 'sub') })).toBe('file, ]')
    expect(await echo(['-'], { input: '{"message":"stdin"}' })).toBe('stdin')
    expect(await echo(['{"message":"json"}', 'message=pair'])).toBe('pair')
    expect((await bash(`sluice call-tool a/echo @<(echo '{"message":"pipe"}') ${flags}`)).stdout).toBe('pipe')
  })

  test('numbers keep every digit, in arguments and in output', async () => {
    const { sluice, onlyStub } = setUp()
    onlyStub()
    const sent = await sluice([
      'call-tool',
      'a',
      'request_line',
      '{"a":9007199254740993,"b":[1.10]}',
      'c=12345678901234567890',
      ...flags,
    ])
    expect(sent.stdout).toContain('{"a":9007199254740993,"b":[1.10],"c":12345678901234567890}')
    const call = [...answering('{"content":[],"structuredContent":{"id":9007199254740993}}'), ...flags]
    expect((await sluice(call)).stdout).toBe('{"id":9007199254740993}')
    expect((await sluice([...call, '--json'])).stdout).toContain('"structuredContent":{"id":9007199254740993}')
    expect((await sluice([...answering({ toolResult: { id: 7 } }), ...flags])).stdout).toBe('{"id":7}')
  })

  test('each kind of failure has its exit code, and leaves stdout empty', async () => {
    const { sluice, configure, stub } = setUp()
    configure({ a: stub('a').entry, dead: stub('dead', { dieWith: 'no API key' }).entry })
    const cases = [
      [answering({ isError: true, content: [{ type: 'text', text: 'it broke' }] }), 1, 'it broke'],
      [['call-tool', 'a', 'refuse'], 1, 'Refused on purpose'],
      [['call-tool', 'a', 'echo'], 2, 'message is missing'],
      [['call-tool', 'a', 'echo', '{"message":'], 2, 'line 1, column 12'],
      [['call-tool', 'a', 'echo', '@none.json'], 2, 'none.json: there is no such file'],
      [['call-tool', 'a', 'echo', '--trimm'], 2, 'Did you mean --trim?'],
      [['call-tool', 'daed', 'echo'], 2, 'Unknown server daed'],
      [['call-tool', 'dead', 'echo'], 3, 'no API key'],
      [['call-tool', 'a', 'crash'], 4, 'may or may not have run'],
    ]
    for (const [args, exitCode, cause] of cases) {
      expect(await sluice([...args, ...flags])).toMatchObject({
        exitCode,
        stdout: '',
        stderr: expect.stringContaining(cause),
      })
    }
    const { stdout } = await sluice(['call-tool', 'a', 'echo', '--json', ...flags])
    expect(JSON.parse(stdout).error.code).toBe('BAD_ARGUMENTS')
  })

  test.skipIf(onWindows)('Ctrl-C cancels the call upstream', async () => {
    const { sluice, onlyStub } = setUp()
    const a = onlyStub()
    const call = sluice(['call-tool', 'a', 'slow', 'ms=600000', ...flags])
    await expect.poll(() => a.log('tools/call')).toHaveLength(1)
    call.kill('SIGINT')
    expect((await call).exitCode).toBe(130)
    await expect.poll(() => a.log('notifications/cancelled')).toHaveLength(1)
  })

  test.skipIf(onWindows)('output survives a slow reader, and one that leaves', async () => {
    const { bash, onlyStub } = setUp()
    onlyStub()
    const call = `sluice call-tool a large bytes=12000000 ${flags}`
    expect((await bash(`${call} | (head -c 0; sleep 1; wc -c)`)).stdout.trim()).toBe('12000000')
    expect(await bash(`${call} | head -n 1`)).toMatchObject({ exitCode: 0, stdout: '0123456789 word', stderr: '' })
  })

  test('a script chains tools within the scope', async () => {
    const { sluice, onlyStub } = setUp()
    const a = onlyStub({}, { deny: ['a/count'] })
    const input =
      'console.log("start"); return await call("a/echo", { message: await call("a/echo", { message: "x" }) + "y" })'
    expect((await sluice(['exec', '-', ...flags], { input })).stdout).toBe('start\nxy')
    const denied = await sluice(['exec', '-', ...flags], { input: 'await call("a/count")' })
    expect(denied).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('line 1') })
    expect(a.log('tools/call')).toHaveLength(2)
  })
})

test('a call without the daemon starts the one server that it needs, once', async () => {
  const { sluice, configure, stub } = setUp()
  const [a, b] = [stub('a'), stub('b')]
  configure({ a: a.entry, b: b.entry })
  expect((await sluice('call-tool a large bytes=16 --no-daemon')).stdout).toBe('0123456789 word')
  expect([a.log('start').length, b.log('start').length]).toEqual([1, 0])
})

test('scope flags, scope variables and deny hold for one command each, on the same server', async () => {
  const { sluice, onlyStub } = setUp()
  const a = onlyStub({}, { deny: ['*/crash'], groups: { talk: ['a/echo'] } })
  expect((await sluice('call-tool a count')).stdout).toBe('1')
  for (const args of [
    'a count --groups talk',
    'a count --read-only',
    'a crash',
    'a count --groups tallk',
    'a count --tools a/ecko',
  ]) {
    expect((await sluice(`call-tool ${args}`)).exitCode, args).toBe(2)
  }
  expect((await sluice('call-tool a count', { env: { SLUICE_GROUPS: 'talk' } })).exitCode).toBe(2)
  expect((await sluice('--groups a call-tool a count')).stdout).toBe('2')
  expect(a.log('tools/call')).toHaveLength(2)
})

test('images are saved and their paths printed, and nothing is lost when they cannot be', async () => {
  const { sandbox, sluice, onlyStub } = setUp()
  onlyStub()
  const call = answering({ content: [{ type: 'image', mimeType: 'image/png', data: btoa('pixels') }] })
  const cached = (await sluice(call)).stdout
  expect(cached).toMatch(/\.png$/)
  expect(readFileSync(cached, 'utf8')).toBe('pixels')
  const placed = (await sluice([...call, '--save-to', 'shots'])).stdout
  expect(placed).toContain(join(sandbox.project, 'shots'))
  expect(readFileSync(placed, 'utf8')).toBe('pixels')
  sandbox.write('project/taken', '')
  expect((await sluice([...call, '--save-to', 'taken'])).stdout).toBe(`data:image/png;base64,${btoa('pixels')}`)
})

test('--trim previews a result, read-result reads it, and results lists and purges it', async () => {
  const { sluice, onlyStub } = setUp()
  onlyStub()
  const whole = (await sluice('call-tool a large bytes=1600000')).stdout
  const preview = (await sluice('call-tool a large bytes=1600000 --trim', { env: { CLAUDECODE: '1' } })).stdout
  expect(preview).toMatch(/^Preview of/)
  expect(preview.length).toBeLessThan(2000)
  const closingLine = preview.split('\n').at(-1)
  const [, id] = /"id": ?"([^"]+)"/.exec(closingLine)
  expect(closingLine).toContain(`sluice read-result ${id} `)
  expect((await sluice(['read-result', id])).stdout).toBe(whole)
  expect((await sluice(['read-result', id, '--offset', '1599990'])).stdout).toBe('6789 word')
  expect((await sluice('read-result nonsense')).exitCode).toBe(1)

  const read = async (...flags) => (await sluice(['read-result', id, ...flags])).stdout
  expect(await read('--lines', '7')).toBe('0123456789 word')
  expect(await read('--grep', 'word', '--limit', '0')).toBe('[100000 lines match]')
  const twoMatches = ['--grep', 'word', '--limit', '2', '--context', '0']
  const { stderr: advice } = await sluice(['read-result', id, ...twoMatches])
  const [, offset] = /More matches: repeat with --offset (\d+)\]$/.exec(advice)
  expect(await read(...twoMatches, '--offset', offset)).toMatch(/^3:0123456789 word\n4:0123456789 word$/m)
  expect(await read('--code', 'return lines.length')).toBe('100000')
  expect(await read('--query', 'words', '--limit', '1')).toMatch(/^\[Lines 1-\d+\]\n0123456789 word/)

  expect((await sluice('results')).stdout).toMatch(new RegExp(`^${id} .* 3200 kB  a/large$`))
  expect((await sluice('results --purge')).stderr).toBe('Removed 1 stored result, 3200 kB.')
  expect(JSON.parse((await sluice('results --json')).stdout)).toEqual({ results: [], bytes: 0 })
  expect((await sluice(['read-result', id])).stderr).toContain('has expired')
})

test('--trim gives an agent a preview each time, and a script the first page', async () => {
  const { sluice, onlyStub } = setUp()
  onlyStub()
  const call = async (env) => (await sluice('call-tool a large bytes=200000 --trim', { env })).stdout.slice(0, 10)
  const agent = { CLAUDECODE: '1' }
  expect([await call(agent), await call(agent), await call({})]).toEqual(['Preview of', 'Preview of', '0123456789'])
})

test('--trim prints the whole of a result that cannot be stored', async () => {
  const { sluice, onlyStub, blockResults } = setUp()
  onlyStub()
  blockResults()
  const { stdout, stderr } = await sluice('call-tool a large bytes=200000 --trim')
  expect(stdout).toBe((await sluice('call-tool a large bytes=200000')).stdout)
  expect(stderr).toContain('was not stored')
})

test.skipIf(onWindows)(
  "a terminal gets progress and none of a server's escapes, and a pipe gets the very text",
  async () => {
    const { sluice, onTerminal, onlyStub } = setUp()
    const text = 'a\x1b]52;c;eA==\x07b\x9b2J\rc'
    onlyStub({ tools: ['verbatim', 'slow', { name: 'odd', description: text, inputSchema: {} }] })
    const call = answering({ content: [{ type: 'text', text }] })
    expect(await sluice(call)).toMatchObject({ stdout: text, stderr: '' })
    expect((await onTerminal(call)).stdout).toContain('a\\x1b]52;c;eA==\\x07b\\x9b2J\\x0dc')
    for (const args of [
      [...call, '--json'],
      ['list-tools'],
      ['describe', 'a/odd'],
      answering({ isError: true, content: [{ type: 'text', text }] }),
    ]) {
      const { stdout } = await onTerminal(args)
      expect(stdout).toContain(']52')
      for (const control of ['\x1b]', '\x07', '\x9b']) expect(stdout).not.toContain(control)
    }
    expect((await onTerminal(['call-tool', 'a', 'slow', 'ms=1'])).stdout).toContain('a/slow 1')
    expect((await onTerminal(['list-tools'])).stdout).toContain('\x1b[36m')
    expect((await sluice('list-tools')).stdout).not.toContain('\x1b')
  },
)
