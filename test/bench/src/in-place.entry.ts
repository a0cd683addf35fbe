// Usage: node in-place.js [DATA] [--client ID] [--definitions]. Each real client alone, and after `sluice init`.
import { parseArgs } from 'node:util'
import { CLIENTS } from './in-place/clients.js'
import { measureDefinitions } from './in-place/definitions.js'
import { measureSevenServers } from './in-place/seven-servers.js'
import { readRealCatalog } from './real-catalog.js'

const options = { client: { type: 'string' }, definitions: { type: 'boolean' } } as const
const { values, positionals } = parseArgs({ options, allowPositionals: true })
const [data] = positionals
const clients = CLIENTS.filter(({ id }) => id === (values.client ?? id))

if (data) await measureDefinitions(clients, readRealCatalog(data))
if (!values.definitions) for (const client of clients) await measureSevenServers(client)
