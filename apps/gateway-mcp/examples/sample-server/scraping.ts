import { z } from 'zod'
import { markdownPage, pageSummary, pageTitle } from './page.js'
import { address, type SampleTool, sampleTool } from './sample-tool.js'

const search = {
  query: z.string().min(1).describe('What to search for'),
  engine: z.enum(['google', 'bing', 'yandex']).default('google').describe('The search engine to ask'),
}

const results = ({ query, engine }: { query: string; engine: string }): object => ({
  query,
  engine,
  organic: [
    { title: pageTitle, link: 'https://example.com/reviews/trail-kettle-900', description: pageSummary },
    { title: 'Camping kettles', link: 'https://example.org/kettles', description: 'Nine kettles, weighed and timed.' },
  ],
})

export const scrapingTools: SampleTool[] = [
  sampleTool({
    name: 'search_engine',
    description: 'Searches the web and lists the title, link and summary of each result.',
    input: search,
    answer: results,
  }),
  sampleTool({
    name: 'search_engine_batch',
    description: 'Runs up to ten web searches at once.',
    input: { queries: z.array(z.object(search)).min(1).max(10).describe('The searches to run') },
    answer: ({ queries }) => ({ searches: queries.map(results) }),
  }),
  sampleTool({
    name: 'scrape_as_markdown',
    description: 'Reads one web page and returns its content as Markdown.',
    input: { url: address('the page') },
    answer: ({ url }) => markdownPage(url),
  }),
  sampleTool({
    name: 'scrape_batch',
    description: 'Reads up to ten web pages at once and returns each as Markdown.',
    input: { urls: z.array(z.url()).min(1).max(10).describe('The full URLs of the pages') },
    answer: ({ urls }) => urls.map((url) => `Page: ${url}\n\n${markdownPage(url)}`).join('\n'),
  }),
  sampleTool({
    name: 'scrape_as_html',
    description: 'Reads one web page and returns its HTML source.',
    input: { url: address('the page') },
    answer: () => `<!doctype html>\n<title>${pageTitle}</title>\n<h1>${pageTitle}</h1>\n<p>${pageSummary}</p>`,
  }),
  sampleTool({
    name: 'extract',
    description: 'Reads one web page and extracts its main facts as JSON.',
    input: { url: address('the page'), extraction_prompt: z.string().optional().describe('Which facts to extract') },
    answer: (input) => ({ input, product: 'Trail Kettle 900', weight_g: 148, price: 39, currency: 'USD' }),
  }),
]
