import { expect, test } from 'vitest'
import { maskLikelySecrets } from '../../src/config/likely-secrets.js'

const SPELLINGS = [
  'PASSWORD=hunter2',
  'PASSWORD = hunter2',
  'PASSWORD="a hunter2"',
  "password = 'a hunter2'",
  'password: hunter2',
  'password: "a hunter2"',
  "{'password': 'a hunter2'}",
  '{"password": "a hunter2"}',
  '{"password":7772}',
  '{"api_keys":["a","hunter2"]}',
  `{'password': "a hunter2"}`,
  '"password": hunter2',
  `password = 'a"hunter2'`,
  'api_keys = ["a", "hunter2"]',
  'api_keys: [one, hunter2]',
  'api_keys = [\n  "a",\n  "hunter2",\n]',
  'Uid=sa;Pwd={hunter2};',
  'PASSWORD=[x]hunter2',
  'Authorization: Token hunter2',
  'https://host/?api_key=hunter2&page=1',
]

test.each(SPELLINGS)('the value in %s is masked, also inside a JSON string, and the next line stays', (spelling) => {
  const text = `${spelling}\nplain words`
  for (const masked of [text, JSON.stringify({ text })].map(maskLikelySecrets)) {
    expect(masked).not.toMatch(/hunter2|7772/)
    expect(masked).toContain('plain words')
  }
})

test('values under other names stay', () => {
  const text = `{"author": "Ada", "max_tokens": 2, "auth": true, "tags": ["a"]} keyword = 'b' The key is under the mat.`
  expect(maskLikelySecrets(text)).toBe(text)
})

test('a member that follows an unclosed value stays', () => {
  for (const value of ['key: [', "password='"]) {
    expect(maskLikelySecrets(JSON.stringify({ a: value, b: 'plain words', c: ["it's"] }))).toContain('plain words')
  }
})
