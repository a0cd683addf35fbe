import { expect, test } from 'vitest'
import { DONE, setUp, store } from './harness.js'

test('what is piped in is part of the task, to the byte', async () => {
  const { delegate, requests } = await setUp([DONE])
  const data = '  naïve,"a b"\r\n$HOME\t😀\n'
  const { stderr } = await delegate('--via claude', { stdin: 'pipe', input: data })
  expect(requests('claude')[0].text).toContain(JSON.stringify(`<stdin>\n${data}\n</stdin>`).slice(1, -1))
  expect(stderr).toBe('')
})

test.runIf(process.platform !== 'win32')('the output of a slow command is waited for', async () => {
  const { bash, env, taskOf, requests, sandbox } = await setUp([DONE])
  const variables = Object.entries(env).map(([name, value]) => `export ${name}='${value}';`)
  const log = sandbox.write('stderr.txt', '')
  const slow = `(until grep -q stdin '${log}'; do sleep 0.2; done; echo 'Late data')`
  await bash(`${variables.join(' ')} ${slow} | sluice run --via claude '${taskOf()}' 2> '${log}'`)
  expect(requests('claude')[0].text).toContain('Late data')
})

test.runIf(process.platform !== 'win32')('data that comes after the task has begun stops it', async () => {
  const { start } = await setUp([store('A'), DONE])
  const child = start('--via claude', { stdin: 'pipe' })
  child.stderr.once('data', () => child.stdin.write('Late data'))
  const { exitCode, stdout } = await child
  expect(exitCode).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject({ success: false, calls: [{ status: 'not_run' }] })
})

test.runIf(process.platform !== 'win32')('a stdin that stays silent is left with a warning', async () => {
  const { delegate } = await setUp([store('A'), DONE])
  const { report, stderr } = await delegate('--via claude', { stdin: 'pipe' })
  expect(report.success).toBe(true)
  expect(stderr).toContain('stdin gave nothing in 3 s')
})

test.runIf(process.platform !== 'win32')('a stdin that is no file or pipe holds no data', async () => {
  const { bash, env, taskOf } = await setUp([store('A'), DONE])
  const variables = Object.entries(env).map(([name, value]) => `export ${name}='${value}';`)
  const { stdout, stderr } = await bash(`${variables.join(' ')} sluice run --via claude '${taskOf()}' < .`)
  expect([JSON.parse(stdout).success, stderr]).toEqual([true, ''])
})

test('with --no-stdin, the data is not read', async () => {
  const { delegate, requests } = await setUp([DONE])
  await delegate('--via claude --no-stdin', { stdin: 'pipe', input: 'The next line of a loop' })
  expect(requests('claude')[0].text).not.toContain('The next line')
})

test.each([
  [Buffer.from([0xff, 0xfe, 0x41, 0]), 'not UTF-8 text'],
  ['x'.repeat(1_000_000), '1000000 is the most'],
])('data that cannot be passed on is refused (%#)', async (input, message) => {
  const { start, requests } = await setUp([DONE])
  expect(await start('', { stdin: 'pipe', input })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  })
  expect(requests('gemini')).toEqual([])
})
