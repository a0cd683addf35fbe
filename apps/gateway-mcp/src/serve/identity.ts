import manifest from '../../package.json' with { type: 'json' }

export const SERVER_INFO = { name: 'sluice-gateway', version: manifest.version }

/** All of them, always: a server that is still starting, or is added to the config later, may need any. */
export const SERVER_CAPABILITIES = {
  tools: { listChanged: true },
  prompts: { listChanged: true },
  resources: { listChanged: true, subscribe: true },
  completions: {},
  logging: {},
}
