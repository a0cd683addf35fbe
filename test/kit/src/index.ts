export * from './bins.js'
export * from './processes.js'
export * from './reference-servers.js'
export * from './sandbox.js'
