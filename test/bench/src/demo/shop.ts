// The made-up data of the demo: a shop's log, and its customers as the memory server stores them.

const CITIES = ['Hanoi', 'Lisbon', 'Oslo', 'Hanoi', 'Tbilisi']

function eventAt(index: number): string {
  if (index === 17_777) return 'INFO [config] flag new_checkout switched on by admin'
  if (index === 23_000) return 'FATAL [db] pool exhausted'
  if (index % 100 === 42) return `ERROR [pay] card declined order=${index}`
  if (index % 7 === 3) return `DEBUG [cache] hit key=k${index}`
  return `INFO [http] GET /orders/${index} took ${index % 90}ms`
}

export function shopLog(): string {
  const start = Date.parse('2026-03-04T10:00:00Z')
  const timeAt = (index: number): string => new Date(start + index * 100).toISOString().replace(/\.\d+/, '')
  return Array.from({ length: 30_000 }, (_, index) => `${timeAt(index)} ${eventAt(index)}\n`).join('')
}

export function shopCustomers(): string {
  const customerAt = (index: number): object => ({
    type: 'entity',
    name: `Customer ${index + 1}`,
    entityType: index % 12 === 0 ? 'company' : 'person',
    observations: [`Lives in ${CITIES[index % CITIES.length]}`, `Has placed ${(index * 7) % 23} orders`],
  })
  return Array.from({ length: 300 }, (_, index) => JSON.stringify(customerAt(index))).join('\n')
}
