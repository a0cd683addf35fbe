// `server.json` for the MCP registry. The registry accepts it if the package on npm has the same name as `mcpName`.
import { join } from 'node:path'
import { readPackage } from './packages.js'
import type { Repository } from './repository.js'
import { type Question, SERVERS, type Server } from './servers.js'
import { writeJson } from './write-file.js'

const SCHEMA = 'https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json'
const FORMATS = { file: 'filepath', directory: 'filepath', boolean: 'boolean', number: 'number' }

/** Nothing for a package that is no MCP server. */
export function registryName(folder: string, { owner }: Repository): string | undefined {
  const server = SERVERS.find((server) => server.folder === folder)
  return server && `io.github.${owner}/${server.name}`
}

const inputOf = (question: Question): object => ({
  description: question.description,
  format: FORMATS[question.type],
  isRequired: question.default === undefined,
  default: question.default?.toString() || undefined,
})

export function writeRegistryEntry(server: Server, repository: Repository, outFolder: string): void {
  const { name, version, description } = readPackage(server.folder).manifest
  const packageArguments: object[] = []
  const environmentVariables: object[] = []
  for (const question of Object.values(server.questions)) {
    if ('flag' in question.to) packageArguments.push({ type: 'named', name: question.to.flag, ...inputOf(question) })
    else environmentVariables.push({ name: question.to.variable, ...inputOf(question) })
  }
  const transport = { type: 'stdio' }
  writeJson(join(outFolder, server.name, 'server.json'), {
    $schema: SCHEMA,
    name: registryName(server.folder, repository),
    title: server.title,
    description,
    version,
    repository: { url: repository.url, source: 'github', subfolder: server.folder },
    packages: [{ registryType: 'npm', identifier: name, version, transport, packageArguments, environmentVariables }],
  })
}
