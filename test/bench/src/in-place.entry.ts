// Usage: node in-place.js [DATA] [--client ID] [--definitions]. Each real client alone, and after `sluice init`.
import { parseArgs } from 'node:util'
import { choose } from './choose.js'
import { CLIENTS } from './in-place/clients.js'
import { measureDefinitions } from './in-place/definitions.js'
import { measureSevenServers } from './in-place/seven-servers.js'
import { readRealCatalog } from './real-catalog.js'

const options = { client: { type: 'string', multiple: true }, definitions: { type: 'boolean' } } as const
const { values, positionals } = parseArgs({ options, allowPositionals: true })
const [data] = positionals
const clientsById = Object.fromEntries(CLIENTS.map((client) => [client.id, client]))
const clients = choose('client', clientsById, values.client ?? []).map(([, client]) => client)
if (values.definitions && !data) throw new Error('--definitions needs the data folder.')

if (data) await measureDefinitions(clients, readRealCatalog(data))
if (!values.definitions) for (const client of clients) await measureSevenServers(client)
