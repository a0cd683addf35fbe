import type { Job, ToolCall } from '../job.js'
import { browserServer } from '../servers.js'
import { makeOrders, type Order } from './orders.js'
import { Random, times } from './random.js'

const DEPARTMENTS = ['Kitchen', 'Garden', 'Office', 'Lighting', 'Bathroom', 'Outdoor', 'Storage', 'Tools']
const SHELVES = ['New', 'Best sellers', 'Offers', 'Brands', 'Accessories', 'Spare parts', 'Gifts', 'Guides', 'Outlet']
const OPINIONS = [
  'Arrived a day early and well packed.',
  'It does the job, though the cable is short.',
  'Louder than I expected, but quick.',
  'The lid feels flimsy after a month of daily use.',
  'My second one, as the first lasted six years.',
  'Easy to clean and looks good on the counter.',
]

const link = (text: string, path: string): string => `<a href="${path.toLowerCase().replaceAll(' ', '-')}">${text}</a>`
const list = (items: string[]): string => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`
const row = (tag: string, cells: unknown[]): string => `<tr>${cells.map((cell) => `<${tag}>${cell}`).join('')}</tr>`
const price = (cents: number): string => (cents / 100).toFixed(2)

function shopPage(title: string, main: string): string {
  const shelvesOf = (department: string): string[] => SHELVES.map((name) => link(name, `/c/${department}/${name}`))
  const menu = list(DEPARTMENTS.map((name) => link(name, `/c/${name}`) + list(shelvesOf(name))))
  const footer = list(['About', 'Delivery', 'Returns', 'Privacy', 'Contact'].map((name) => link(name, `/${name}`)))
  return `<!doctype html><title>${title}</title><link rel="icon" href="data:,">
    <header><input type="search" aria-label="Search"><nav aria-label="Departments">${menu}</nav></header>
    <main><h1>${title}</h1>${main}</main><footer>${footer}</footer>`
}

const visit = (url: string, tool = 'browser_snapshot'): ToolCall[] => [
  { tool: 'browser_navigate', input: { url } },
  { tool, input: {} },
]

const findRow: Job = {
  name: 'browser-table',
  serverName: 'playwright',
  prepare(workplace) {
    const orders = makeOrders(150)
    const rows = orders.map(({ id, customer, placed, status, cents }) =>
      row('td', [link(`#${id}`, `/orders/${id}`), customer, placed, status, price(cents), '<button>Refund</button>']),
    )
    const head = row('th', ['Order', 'Customer', 'Placed', 'Status', 'Total', 'Actions'])
    workplace.pages.set('/orders', shopPage('Orders', `<table>${head}${rows.join('')}</table>`))
    const { id, customer, status, cents } = orders[103] as Order
    return {
      question: `On the orders page, who placed order ${id}, what is its status, and what is its total?`,
      server: browserServer(workplace),
      calls: visit(`${workplace.origin}/orders`),
      facts: [customer, status, price(cents)],
    }
  },
}

const comparePages: Job = {
  name: 'browser-compare',
  serverName: 'playwright',
  prepare(workplace) {
    const random = new Random('kettles')
    const kettles = [
      { name: 'Aurora', cents: 4490, years: 1 },
      { name: 'Brook', cents: 6150, years: 3 },
      { name: 'Cascade', cents: 5275, years: 2 },
    ]
    for (const { name, cents, years } of kettles) {
      const details = { Capacity: '1.7 l', Power: `${random.integer(18, 30)}00 W`, Warranty: `${years * 12} months` }
      const reviews = times(25, () => {
        const heading = `<h3>${random.integer(2, 5)} stars from ${random.person()}</h3>`
        return `<article>${heading}<p>${random.pick(OPINIONS)} ${random.pick(OPINIONS)}</p><button>Helpful</button></article>`
      })
      const table = Object.entries(details).map((cells) => row('td', cells))
      const main = `<p>€${price(cents)}</p><button>Add to basket</button>
        <h2>Details</h2><table>${table.join('')}</table><h2>Reviews</h2>${reviews.join('')}`
      workplace.pages.set(`/p/${name}`, shopPage(`${name} kettle`, main))
    }
    return {
      question:
        'Of these three kettles, which is the cheapest with a warranty of two years or more, and at what price?',
      server: browserServer(workplace),
      calls: kettles.flatMap(({ name }) => visit(`${workplace.origin}/p/${name}`)),
      facts: ['Cascade', '52.75'],
    }
  },
}

const readConsole: Job = {
  name: 'browser-console',
  serverName: 'playwright',
  prepare(workplace) {
    const random = new Random('console')
    const noise = [
      () => ['log', `[store] action basket/recalculate took ${random.integer(1, 40)} ms`],
      () => ['log', `[analytics] queued event view_item ${random.hex(12)}`],
      () => ['info', `[router] prefetched /p/${random.integer(1000, 9999)}`],
      () => ['warn', `Image /img/${random.hex(8)}.webp has no width and height`],
      () => ['error', `[ads] slot ${random.integer(1, 9)} was blocked by the client`],
    ]
    const messages = times(420, () => random.pick(noise)())
    messages.splice(287, 0, ['error', "[wallet] init failed: merchant key 'mk_7731' is not enabled for currency CHF"])
    const script = `<script>for (const [level, text] of ${JSON.stringify(messages)}) console[level](text)</script>`
    workplace.pages.set('/checkout', shopPage('Checkout', `<button disabled>Pay</button>${script}`))
    return {
      question: 'The Pay button on the checkout page stays disabled. What does the console give as the cause, exactly?',
      server: browserServer(workplace),
      calls: visit(`${workplace.origin}/checkout`, 'browser_console_messages'),
      facts: ['mk_7731', 'CHF'],
    }
  },
}

export const browserJobs: Job[] = [findRow, comparePages, readConsole]
