interface PageTools {
  /** Names reported in `serverInfo`. The name in the user's config says nothing about what a server is. */
  servers: string[]
  tools: string[]
  /** Where the pages are, if the tool answers in JSON. */
  fields?: string[]
}

const BRIGHT_DATA = ['Bright Data', 'sluice-sample-web-data']

/** The tools that fetch web pages as Markdown, and are stripped by default. */
export const PAGE_TOOLS: PageTools[] = [
  { servers: ['mcp-fetch'], tools: ['fetch'] },
  { servers: BRIGHT_DATA, tools: ['scrape_as_markdown'] },
  { servers: BRIGHT_DATA, tools: ['scrape_batch'], fields: ['content'] },
  {
    servers: ['firecrawl-fastmcp'],
    tools: ['firecrawl_scrape', 'firecrawl_crawl', 'firecrawl_check_crawl_status'],
    fields: ['markdown'],
  },
  { servers: ['tavily-mcp'], tools: ['tavily_extract', 'tavily_crawl'], fields: ['raw_content'] },
  { servers: ['exa-search-server'], tools: ['web_fetch_exa', 'crawling_exa'] },
]
