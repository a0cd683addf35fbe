import { type LoopbackServer, listenOnLoopback } from '@sluice-mcp/test-kit'

export const PAGE_PACKAGES = {
  '@brightdata/mcp': '2.11.3',
  'exa-mcp-server': '3.4.1',
  'firecrawl-mcp': '3.26.0',
  'tavily-mcp': '0.2.22',
}

const URL = 'https://example.com/guide'

/** Each server's script in `node_modules`, the variable that holds its key, and its calls that fetch a page. */
export const PAGE_SERVERS = [
  {
    script: '@brightdata/mcp/server.js',
    key: 'API_TOKEN',
    calls: { scrape_as_markdown: { url: URL }, scrape_batch: { urls: [URL] } },
  },
  {
    script: 'firecrawl-mcp/dist/index.js',
    key: 'FIRECRAWL_API_KEY',
    calls: { firecrawl_scrape: { url: URL }, firecrawl_check_crawl_status: { id: 'crawl-1' } },
  },
  { script: 'tavily-mcp/build/index.js', key: 'TAVILY_API_KEY', calls: { tavily_extract: { urls: [URL] } } },
  {
    script: 'exa-mcp-server/dist/stdio.cjs',
    key: 'EXA_API_KEY',
    calls: { web_fetch_exa: { urls: [URL], maxCharacters: 100_000 } },
  },
]

/** Answers as the four services do when they have fetched this page. */
export function startStubApi(markdown: string): Promise<LoopbackServer> {
  const document = { markdown, metadata: { title: 'Guide', sourceURL: URL, statusCode: 200 } }
  const replies: Record<string, unknown> = {
    '/zone/get_active_zones': [{ name: 'mcp_unlocker' }, { name: 'mcp_browser' }],
    '/request': markdown,
    '/v2/scrape': { success: true, data: document },
    '/v2/crawl/crawl-1': { success: true, status: 'completed', completed: 1, total: 1, data: [document] },
    '/extract': { results: [{ url: URL, title: 'Guide', raw_content: markdown }] },
    '/contents': { results: [{ url: URL, title: 'Guide', text: markdown }] },
  }
  return listenOnLoopback(({ url = '' }, response) => {
    const reply = replies[url]
    if (typeof reply === 'string') response.end(reply)
    else response.writeHead(reply ? 200 : 404, { 'content-type': 'application/json' }).end(JSON.stringify(reply ?? {}))
  })
}
