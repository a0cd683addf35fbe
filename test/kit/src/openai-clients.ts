// Codex, Copilot CLI and opencode are hundreds of megabytes, so only the commands that run them install them.
import { join } from 'node:path'
import { installPeers } from './install-peers.js'
import type { OpenAiMock } from './mock-openai.js'

/** `opencode` is a native program. The others are scripts for `process.execPath`. */
export interface OpenAiClients {
  codex: string
  copilot: string
  opencode: string
}

export async function installOpenAiClients(): Promise<OpenAiClients> {
  const folder = await installPeers('openai-clients', {
    '@openai/codex': '0.177.4',
    '@github/copilot': '1.0.102',
    'opencode-ai': '1.19.5',
  })
  const installed = (path: string): string => join(folder, 'node_modules', path)
  const [platform, ending] = process.platform === 'win32' ? ['windows', '.exe'] : [process.platform, '']
  return {
    codex: installed('@openai/codex/bin/codex.js'),
    copilot: installed('@github/copilot/npm-loader.js'),
    opencode: installed(`opencode-${platform}-${process.arch}/bin/opencode${ending}`),
  }
}

/** The start of a `config.toml` that points Codex at the mock. Tables may follow. */
export const codexConfig = ({ url }: OpenAiMock): string => `model_provider = "mock"
check_for_update_on_startup = false
analytics = { enabled = false }
features = { apps = false, plugins = false }

[model_providers.mock]
name = "mock"
base_url = "${url}"
experimental_bearer_token = "made-up"
wire_api = "responses"
`

export const copilotEnv = ({ url }: OpenAiMock): Record<string, string> => ({
  COPILOT_PROVIDER_BASE_URL: url,
  COPILOT_PROVIDER_API_KEY: 'made-up',
  COPILOT_MODEL: 'mock',
  COPILOT_OFFLINE: 'true',
  COPILOT_AUTO_UPDATE: 'false',
})

/** The keys of an `opencode.json` that point opencode at the mock. Run it with `OPENCODE_ENV`. */
export const opencodeConfig = ({ url }: OpenAiMock): object => ({
  model: 'mock/mock',
  autoupdate: false,
  provider: {
    mock: { npm: '@ai-sdk/openai-compatible', options: { baseURL: url, apiKey: 'made-up' }, models: { mock: {} } },
  },
})

export const OPENCODE_ENV: Record<string, string> = {
  OPENCODE_DISABLE_MODELS_FETCH: '1',
  OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
  npm_config_offline: 'true',
}
