import { join } from 'node:path'
import type { ServerEntry } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import type { Job, Workplace } from '../job.js'
import { databaseServer } from '../servers.js'
import { makeOrders, type Order } from './orders.js'
import { Random, times } from './random.js'

const RUN_SQL = "new (require('node:sqlite').DatabaseSync)(process.argv[1]).exec(fs.readFileSync(0, 'utf8'))"
const ALL_ORDERS = { tool: 'execute_sql', input: { sql: 'SELECT * FROM orders' } }

async function serveDatabase(workplace: Workplace, sql: string): Promise<ServerEntry> {
  const file = join(workplace.folder, 'shop.db')
  await execa(process.execPath, ['--eval', RUN_SQL, file], { input: sql })
  return databaseServer(workplace, file)
}

function ordersTable(orders: Order[]): string {
  const rows = orders.map((order) => `(${Object.values(order).map((value) => `'${value}'`)})`)
  return `CREATE TABLE orders (id INTEGER, customer TEXT, placed TEXT, country TEXT, status TEXT, cents INTEGER);
    INSERT INTO orders VALUES ${rows.join(',')};`
}

const sumRows: Job = {
  name: 'sql-totals',
  serverName: 'db',
  async prepare(workplace) {
    const orders = makeOrders(3000)
    const refunds = new Map<string, number>()
    for (const { country, status, cents } of orders) {
      if (status === 'refunded') refunds.set(country, (refunds.get(country) ?? 0) + cents)
    }
    const [highest = []] = [...refunds].sort(([, a], [, b]) => b - a)
    return {
      question: 'Which country has the highest total of refunded orders, and what is that total in cents?',
      server: await serveDatabase(workplace, ordersTable(orders)),
      calls: [ALL_ORDERS],
      facts: highest.map(String),
    }
  },
}

const findOddRow: Job = {
  name: 'sql-odd-row',
  serverName: 'db',
  async prepare(workplace) {
    const orders = makeOrders(120)
    const odd = orders[77] as Order
    odd.placed = '2025-31-07'
    return {
      question: 'The export of these orders fails on one row with a malformed value. Which order, and which value?',
      server: await serveDatabase(workplace, ordersTable(orders)),
      calls: [ALL_ORDERS],
      facts: [String(odd.id), odd.placed],
    }
  },
}

const AREAS = ['billing', 'catalog', 'support', 'shipping', 'crm', 'stock']
const THINGS = ['accounts', 'events', 'items', 'notes', 'rules', 'batches', 'contacts']
const COLUMNS = ['name', 'code', 'state', 'owner', 'region', 'source', 'amount', 'priority', 'version', 'locale']

const searchSchema: Job = {
  name: 'sql-schema',
  serverName: 'db',
  async prepare(workplace) {
    const random = new Random('schema')
    const extra: Record<string, string> = { support_notes: 'callback_phone', shipping_batches: 'driver_phone' }
    const tables = AREAS.flatMap((area) => THINGS.map((thing) => `${area}_${thing}`)).map((table) => {
      const names = new Set([...times(8, () => random.pick(COLUMNS)), extra[table] ?? 'updated_at', 'created_at'])
      const columns = [...names].map((name) => `${name} ${random.pick(['TEXT', 'TEXT NOT NULL', 'INTEGER'])}`)
      return `CREATE TABLE ${table} (id INTEGER PRIMARY KEY, ${columns.join(', ')});`
    })
    return {
      question: 'Which tables store phone numbers, and in which columns?',
      server: await serveDatabase(workplace, tables.join('\n')),
      calls: [{ tool: 'search_objects', input: { object_type: 'table', detail_level: 'full' } }],
      facts: Object.entries(extra).flat(),
    }
  },
}

export const databaseJobs: Job[] = [sumRows, findOddRow, searchSchema]
