// A large text of each kind that a preview knows.
import { numbered } from './fixtures.js'

const PROSE = 'The valve opens when the level in the upper basin passes the mark, and closes again at dusk.'
const pad = (number: number): string => String(number % 60).padStart(2, '0')

export const orders = Array.from({ length: 900 }, (_, id) => ({
  id,
  name: `${['Ann', "O'Neil", 'Bo, Jr.'][id % 3]} ${id}`,
  country: id % 10 === 0 ? 'VN' : 'DE',
  note: id % 2 ? null : 'gift',
}))

export const manual = numbered(40, (at) =>
  at === 27
    ? `## Draining\n\nTurn the red wheel twice to drain the lock in winter.\n\n\`\`\`sh\n# not a heading\n\`\`\`\n`
    : `${at % 10 ? '##' : '#'} Part ${at}\n\n${numbered(9, () => `${PROSE}\n`)}`,
)

function logLine(at: number): string {
  const time = `2026-03-04T10:${pad(Math.floor(at / 600))}:${pad(at)}Z`
  if (at === 17_777) return `${time} INFO [config] flag new_checkout switched on by admin`
  if (at === 23_000) return `${time} FATAL [db] pool exhausted`
  if (at % 100 === 42) return `${time} ERROR [pay] card declined order=${at}`
  if (at % 7 === 3) return `${time} DEBUG [cache] hit key=k${at}`
  const user = at === 9001 ? 'root' : `${'abcdefghij'[at % 10]}${'aeiou'[(at % 11) % 5]}n`
  return `${time} INFO [http] GET /orders/${at} took ${at % 90}ms user=${user}`
}

export const log = numbered(30_000, logLine)

export const accessLog = numbered(5000, (at) => {
  const status = at === 4000 ? 503 : 200
  return `10.0.0.${at % 200} - - [04/Mar/2026:10:00:${pad(at)} +0000] "GET /shop HTTP/1.1" ${status} ${at}`
})

export const diff = numbered(60, (at) => {
  const added = at === 31 ? 90 : 9
  const header = `diff --git a/src/f${at}.sql b/src/f${at}.sql\n--- a/src/f${at}.sql\n+++ b/src/f${at}.sql`
  return `${header}\n@@ -1,2 +1,${added + 1} @@\n same\n--- an old comment\n${numbered(added, () => `+${PROSE}`)}`
})

export const gitLog = numbered(200, (at) => {
  const author = at % 4 ? 'Ann <ann@example.com>' : 'Bo <bo@example.com>'
  return `commit ${String(at).padStart(40, 'a')}\nAuthor: ${author}\nDate:   2026-03-04 10:${pad(at)}\n\n    Change ${at}\n`
})

const snapshotRow = (at: number): string =>
  `      - row "Order ${at}" [ref=e${at + 10}]:\n        - cell "open" [ref=c${at}]`

export const snapshot = `- Page URL: https://shop.example/orders
- navigation "Menu" [ref=e1]:
  - searchbox "Find" [ref=e2]
- main [ref=e3]:
  - heading "Orders" [level=1] [ref=e4]
  - table [ref=e5]:
${numbered(600, snapshotRow)}`

export const csv = `id,name,country,note\r\n${orders.map((o) => `${o.id},"${o.name}",${o.country},${o.note ?? ''}\r\n`).join('')}`

export const textTable = ` id | country \n----+---------\n${numbered(2700, (at) => ` ${at} | ${orders[at % 900]?.country}`)}\n(2700 rows)`

const pythonRow = ({ id, name, country, note }: (typeof orders)[number]): string =>
  `{'id': ${id}, 'name': "${name}", 'country': '${country}', 'note': ${note ? `'${note}'` : 'None'}}`

export const pythonRows = `[${orders.map(pythonRow).join(', ')}]`

export const sourceCode = numbered(
  30,
  (at) => `export function step${at}(a) {\n${numbered(40, (line) => `  a = mix(a, ${line});`)}\n}`,
)

export const fileList = numbered(
  2000,
  (at) => `/srv/app/${at < 1500 ? 'src' : 'docs'}/page-${at}.${at < 1500 ? 'ts' : 'md'}`,
)

export const xml = `<?xml version="1.0"?>\n<feed>\n${numbered(900, (at) => `  <entry id="${at}"><price>${at}</price></entry>`)}\n</feed>`

export const yaml = numbered(20, (at) => `service${at}:\n${numbered(60, (key) => `    option_${key}: value ${key}`)}`)
