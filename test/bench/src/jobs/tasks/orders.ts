import { Random, times } from './random.js'

export interface Order {
  id: number
  customer: string
  placed: string
  country: string
  status: string
  cents: number
}

const STATUSES = ['delivered', 'delivered', 'delivered', 'delivered', 'shipped', 'paid', 'cancelled', 'refunded']
const COUNTRIES = ['Germany', 'France', 'Japan', 'Brazil', 'Canada', 'Vietnam', 'Spain', 'India']

export function makeOrders(count: number): Order[] {
  const random = new Random(`${count} orders`)
  return times(count, (index) => ({
    id: 40_001 + index,
    customer: random.person(),
    placed: random.date(),
    country: random.pick(COUNTRIES),
    status: random.pick(STATUSES),
    cents: random.integer(500, 90_000),
  }))
}
