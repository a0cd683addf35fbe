import manifest from '../../package.json' with { type: 'json' }

export const SERVER_INFO = { name: 'sluice-gateway', version: manifest.version }
