import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createSandbox } from '@sluice-mcp/test-kit'
import { afterAll, expect, test } from 'vitest'
import { planLaunch } from '../../src/config/launch.js'
import { createMasks } from '../../src/config/secrets.js'
import { toolFilter } from '../../src/config/tool-limits.js'
import { readConfig } from '../../src/index.js'

const sandbox = createSandbox()
afterAll(sandbox.remove)
const read = (text) => readConfig(sandbox.write('mcp.json', text))
const plan = (entry, env = {}) =>
  planLaunch(entry, {
    env: { HOME: '/home/me', ...env },
    cwd: sandbox.project,
    configPath: join(sandbox.root, 'mcp.json'),
  })

test('a file reads the same with comments, trailing commas, a byte order mark and CRLF', () => {
  const text =
    '\uFEFF// mine\r\n{"servers": { /* one */ "a": {"command": "x", "args": ["y",], "alwaysAllow": []},},}\r\n'
  expect(read(text).servers).toMatchObject({ a: { command: 'x', args: ['y'] } })
})

test.each([
  ['{\n  "mcpServers": {\n    "a": {"command": "x" "args": []}}}', /mcp\.json:3:26: not valid JSON: comma expected/],
  ['{"mcpServers": {“a”: {}}}', /mcp\.json:1:17: .*U\+201C/],
  ['{"mcpServers": {"a": {"command": "C:\\Users\\x"}}}', /backslash/],
  ['{"mcpServers": {\n"a": {"command": "x", "args": "-y"}}}', /mcp\.json:2:31: mcpServers\.a\.args: expected array/],
  ['{"mcpServers": {"a": {"comand": "x"}}}', /mcpServers\.a: a server needs "command" or "url"/],
  ['{"mcpServers": {"a": {"command": "x"}, "a": {"command": "y"}}}', /1:40: "a" is given twice/],
  ['{"mcpservers": {}}', /expected an "mcpServers" object/],
  [' ', /the file is empty/],
])('a bad file gets its place and cause: %j', (text, message) => {
  expect(() => read(text)).toThrow(message)
})

const good = '"good": {"command": "x"}'

test.each([
  ['{"args": ["x.py"]}', 'needs "command" or "url"'],
  ['null', 'expected object'],
  ['"npx server"', 'expected object'],
  ['{"command": ["npx", "server"]}', 'expected string'],
  ['{"command": "x", "env": {"A": "1", "A": "2"}}', '"A" is given twice'],
  ['{"command": "x"}, "bad": {"command": "y"}', '"bad" is given twice'],
  ['{"command": "x", "excludeTools": "drop"}', 'expected array'],
  ['{"command": "x", "tools": {"drop": false}}', 'expected a list of tool names'],
  ['{"command": "x", "disabled": "true"}', 'expected boolean'],
  ['{"command": "x", "exludeTools": ["drop"]}', 'Did you mean "excludeTools"?'],
  ['{"command": "x", "exclude": ["drop"]}', 'Did you mean "excludeTools"?'],
  ['{"command": "x", "tools": ["*", "!drop"]}', 'go under "excludeTools"'],
  ['{"command": "x", "readOnly": true}', '--read-only'],
  ['{"command": "x", "sluice": {"deny": ["drop"]}}', 'belongs beside "mcpServers"'],
  ['{"command": "x", "enabled_tools": ["read"]}', 'Did you mean "includeTools"?'],
])('a bad entry is reported, cannot be started, and costs no other: %s', (entry, problem) => {
  const { servers, unreadable } = read(`{"mcpServers": {${good}, "bad": ${entry}}}`)
  expect(servers).toEqual({ good: { command: 'x' }, bad: {} })
  expect([...unreadable]).toEqual([['bad', expect.stringContaining(problem)]])
})

test('a comment among the servers, a broken entry that is disabled and a harmless unknown key are no faults', () => {
  const others = '"_comment": "team", "//": ["a"], "off": {"disabled": true, "args": 1}'
  const { servers, unreadable } = read(
    `{"mcpServers": {${others}, "a": {"command": "x", "hooks": 1, "autoApprove": []}}}`,
  )
  expect([Object.keys(servers), unreadable.size]).toEqual([['off', 'a'], 0])
})

test.each([
  '"deny": ["good/*"]',
  '"sluice": {"deny": ["good/*"]}',
  '"excludeTools": ["drop"]',
  '"other": {"command": "x", "deny": ["good/*"]}',
])('a restriction in the wrong place stops the whole config: %s', (misplaced) => {
  expect(() => read(`{"mcpServers": {${good}, ${misplaced}}}`)).toThrow('mcp.json:1:')
})

test("an entry's keys keep the order that stored consents were hashed in", () => {
  const { servers } = read('{"mcpServers": {"a": {"note": 1, "tools": ["*"], "roots": true, "command": "x"}}}')
  expect(JSON.stringify(servers)).toBe('{"a":{"command":"x","roots":true,"note":1,"tools":["*"]}}')
})

test.each([
  [{ tools: ['*'] }, ['read', 'read_all', 'drop_all']],
  [{ tools: [] }, []],
  [{ tools: ['read*'], includeTools: ['*_all'] }, ['read_all']],
  [{ excludeTools: ['drop_*'] }, ['read', 'read_all']],
  [{ tools: ['read', 'drop_all'], disabledTools: ['*_al?'] }, ['read']],
])('an entry with %j offers %j', (limits, offered) => {
  expect(['read', 'read_all', 'drop_all'].filter(toolFilter('a', limits))).toEqual(offered)
})

const envFrom = (content) => {
  writeFileSync(join(sandbox.root, '.env'), content)
  return plan({ command: 'x', envFile: '.env' })
}

test.each([
  ['\uFEFFA=1\r\nB=2\r\n', { A: '1', B: '2' }],
  ['A=1\n   \nB=2', { A: '1', B: '2' }],
  ['A= \nB=2', { A: '', B: '2' }],
  ['# a=b\nexport A = "x\n+/==" # key\n\tB=2 # two', { A: 'x\n+/==', B: '2' }],
])('the env file %j is read whole', (text, env) => {
  expect(envFrom(text).launch.env).toEqual(env)
})

test('a line of an env file that would be lost is named, without its text', () => {
  expect(envFrom('A=1\nset TOKEN=secret').problem).toMatch(/\.env cannot be read: line 2 is not NAME=value$/)
})

test.each(['\uFEFF', ''])('a config or an env file in UTF-16 is called that', (mark) => {
  const utf16 = (text) => Buffer.from(mark + text, 'utf16le')
  expect(envFrom(utf16('A=1')).problem).toContain('UTF-16')
  writeFileSync(join(sandbox.root, 'wide.json'), utf16('{"mcpServers": {}}'))
  expect(() => readConfig(join(sandbox.root, 'wide.json'))).toThrow('UTF-16')
})

test('a missing file is named', () => {
  expect(() => readConfig(join(sandbox.root, 'none.json'))).toThrow(/none\.json: there is no such file/)
})

test('variables, defaults and ~ are expanded, and a value is not expanded again', () => {
  const args = ['${A}', '${B:-${A}/b}', '${EMPTY:-d}', '${env:A}', '$A', '~/x', 'a~', '${TRICK}', 8080]
  const { launch } = plan(
    { command: '~/bin/x', args, env: { PORT: 1, ON: true }, cwd: 'sub' },
    { A: 'a', EMPTY: '', TRICK: '${A}$&' },
  )
  expect(launch).toEqual({
    type: 'stdio',
    command: '/home/me/bin/x',
    args: ['a', 'a/b', 'd', 'a', '$A', '/home/me/x', 'a~', '${A}$&', '8080'],
    env: { PORT: '1', ON: 'true' },
    cwd: join(sandbox.root, 'sub'),
  })
})

test('a server that cannot be used has its reason', () => {
  expect(plan({ url: '${HOST}/mcp', headers: { a: '${KEY}' } }).problem).toBe('HOST, KEY are not set')
  expect(plan({ command: 'x', disabled: true }).problem).toBe('it is disabled')
  expect(plan({ type: 'ws', url: 'ws://localhost' }).problem).toContain('"ws"')
  expect(plan({ url: 'localhost:3000' }).problem).toContain('http')
})

test("other clients' spellings of a remote server are understood", () => {
  const url = 'http://127.0.0.1/mcp'
  const entries = [
    { httpUrl: url },
    { type: 'streamable-http', url },
    { type: 'streamableHttp', url },
    { type: 'sse', url },
    { serverUrl: url },
  ]
  expect(entries.map((entry) => plan(entry).launch.type)).toEqual(['http', 'http', 'http', 'sse', 'auto'])
})

test('secrets are masked wherever the server was given them, and a plain word survives in a listing', () => {
  const entry = {
    command: 'x',
    args: [
      '--api-key',
      'flag-secret-1',
      '--header',
      'Authorization: Bearer header-secret-2',
      'postgres://u:url-secret-3@db/x',
      '/srv/data/files',
    ],
    env: { DB_PASSWORD: 'postgres', ANY: '${ANY}' },
  }
  const { launch, variables } = plan(entry, { ANY: 'variable-secret-4' })
  const masks = createMasks(launch, variables, { GITHUB_TOKEN: 'inherited-secret-5', PATH: '/bin' })
  expect(
    masks.message('flag-secret-1 header-secret-2 url-secret-3 variable-secret-4 inherited-secret-5 /srv/data/files'),
  ).toBe('*** *** *** *** *** /srv/data/files')
  expect(masks.listing('postgres_query flag-secret-1')).toBe('postgres_query ***')
})

test('a key is masked inside JSON, a query or a connection string, as a bare argument, and when it starts like a path', () => {
  const secrets = [
    'ntn_1234abcd',
    'query-secret-1',
    'Pa55word!x',
    'sk-0123456789abcdef01234567',
    '/k9Xy/wJalrXUtnFEMI7MDENGbPxRfiCYEXAMPLE',
  ]
  const { launch, variables } = plan({
    command: 'x',
    args: [
      `https://example.com/mcp?a=1&api_key=${secrets[1]}`,
      `Server=db;Password=${secrets[2]};Encrypt=true`,
      secrets[3],
    ],
    env: { HEADERS: `{"Authorization": "Bearer ${secrets[0]}", "Version": "2022"}`, AWS_SECRET: secrets[4] },
  })
  const masked = createMasks(launch, variables, {}).message([...secrets, encodeURIComponent(secrets[4])].join(' '))
  expect(masked).toBe('*** *** *** *** *** ***')
})

test('a setting is no secret, so names and causes stay readable', () => {
  const env = { AUTH_MODE: 'service_account', DB_HOST: 'localhost', KEYCLOAK_REALM: 'my_realm' }
  const { launch, variables } = plan({ command: 'x', env })
  const masks = createMasks(launch, variables, { GIT_AUTHOR_EMAIL: 'a@example.com' })
  const listing = 'list_service_accounts in my_realm for a@example.com'
  expect(masks.listing(listing)).toBe(listing)
  expect(masks.message('ECONNREFUSED localhost:5432')).toBe('ECONNREFUSED localhost:5432')
})
