import type { JsonObject } from '@sluice-mcp/wire'

/** The tools that fetch web pages as Markdown. A name that other servers use too comes with that of its server. */
const WEB_PAGE_TOOLS = new Set(
  Object.values({
    fetch: ['fetch/fetch', 'mcp-fetch/fetch', 'mcp-server-fetch/fetch'],
    'Bright Data, and the sample server': ['scrape_as_markdown', 'scrape_batch'],
    Firecrawl: ['firecrawl_scrape', 'firecrawl_crawl', 'firecrawl_check_crawl_status'],
    Tavily: ['tavily_extract', 'tavily_crawl', 'tavily-extract', 'tavily-crawl'],
    Exa: ['web_fetch_exa', 'crawling_exa'],
  }).flat(),
)

/** A server goes by its name in the config, and by the one that it reports. */
export const isWebPageTool = (tool: string, server: string, reportedName = ''): boolean =>
  WEB_PAGE_TOOLS.has(tool) || [server, reportedName].some((name) => WEB_PAGE_TOOLS.has(`${name.toLowerCase()}/${tool}`))

/** Of those that answer in JSON, the members that hold the pages. */
export function webPageFieldsOf(tool: string): string[] {
  if (tool.startsWith('firecrawl_')) return ['markdown']
  return tool === 'scrape_batch' ? ['content'] : []
}

const FILE_URL =
  /^[a-z]+:\/\/(?:(?:raw|gist)\.githubusercontent\.com\/|[^/?#]+\/[^?#]*(?:\/raw\/|\.(?:md|markdown|mdx|rst|txt|adoc)(?:$|[?#])))/i

/** A Markdown file reads like a page, and only the address that was asked for tells them apart. */
export const asksForFile = ({ url, urls, raw }: JsonObject): boolean =>
  raw === true || [url, urls].flat().some((address) => typeof address === 'string' && FILE_URL.test(address))
