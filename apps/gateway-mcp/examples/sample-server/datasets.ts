import { z } from 'zod'
import { address, type SampleTool, sampleTool } from './sample-tool.js'

/** A `web_data_*` tool: whatever it is asked, it answers with its input and one fixed record. */
const dataset = (id: string, description: string, input: z.ZodRawShape, record: object): SampleTool =>
  sampleTool({ name: `web_data_${id}`, description, input, answer: (args) => ({ input: args, ...record }) })

const at = (page: string): z.ZodRawShape => ({ url: address(page) })
const kettle = { title: 'Trail Kettle 900', currency: 'USD' }
const company = { name: 'Example Outdoors', website: 'https://example.com' }
const app = { title: 'Example Trail Maps', developer: company.name, price: 0 }

// biome-ignore format: a table, with three lines to a row
export const datasetTools: SampleTool[] = [
  dataset('amazon_product', 'Gets the price, rating, seller and stock of an Amazon product.',
    at('the product page, with /dp/ in it'),
    { ...kettle, price: 39, rating: 4.6, reviews: 1284, seller: company.name, in_stock: true }),
  dataset('amazon_product_reviews', 'Gets the customer reviews of an Amazon product.',
    at('the product page, with /dp/ in it'),
    { reviews: [{ rating: 5, text: 'Boils fast.', verified: true }, { rating: 3, text: 'The lid rattles.', verified: true }] }),
  dataset('amazon_product_search', 'Searches Amazon for products by keyword.',
    { keyword: z.string().min(1).describe('What to search for'), ...at('the Amazon site to search') },
    { products: [{ ...kettle, price: 39 }, { title: 'Camp Pot Classic', currency: 'USD', price: 24.5 }] }),
  dataset('walmart_product', 'Gets the price, rating and pickup options of a Walmart product.',
    at('the product page, with /ip/ in it'),
    { ...kettle, price: 37.88, rating: 4.4, pickup: true }),
  dataset('ebay_product', 'Gets the price, condition, bids and shipping cost of an eBay listing.',
    at('the listing'),
    { ...kettle, price: 27.5, condition: 'Used', bids: 4, shipping: 5.2 }),
  dataset('google_shopping', 'Compares the offers of several shops for one product on Google Shopping.',
    at('the Google Shopping product page'),
    { ...kettle, offers: [{ shop: 'example.com', price: 39 }, { shop: 'example.org', price: 41.95 }] }),

  dataset('linkedin_person_profile', "Gets a person's headline, work history and education from LinkedIn.",
    at('the profile'),
    { name: 'Sample Profile', headline: 'Product designer', experience: [{ company: company.name, years: 4 }], education: ['Example College'] }),
  dataset('linkedin_company_profile', "Gets a company's industry, size and followers from LinkedIn.",
    at('the company page'),
    { ...company, industry: 'Sporting goods', employees: 120, followers: 18400 }),
  dataset('linkedin_job_listings', 'Gets open jobs from LinkedIn, with place and salary.',
    at('a job or a job search'),
    { jobs: [{ title: 'Test engineer', company: company.name, location: 'Remote', salary: '$90,000-$110,000' }] }),
  dataset('tiktok_profiles', 'Gets the biography, followers and likes of a TikTok account.',
    at('the profile'),
    { account: 'sample_account', biography: 'Camp cooking in a minute', followers: 52300, likes: 871000 }),
  dataset('tiktok_posts', 'Gets the caption, plays, shares and hashtags of a TikTok video.',
    at('the video'),
    { caption: 'Coffee at 2,000 m', plays: 240100, shares: 1320, hashtags: ['camping', 'coffee'] }),
  dataset('instagram_profiles', 'Gets the biography, followers and post count of an Instagram account.',
    at('the profile'),
    { account: 'sample_account', biography: 'Gear, tested outside', followers: 30900, posts: 412 }),
  dataset('youtube_videos', 'Gets the title, channel, views and length of a YouTube video.',
    at('the video'),
    { title: 'Nine kettles, one stove', channel: company.name, views: 88200, seconds: 734 }),
  dataset('reddit_posts', 'Gets the text, votes and comment count of a Reddit post.',
    at('the post'),
    { title: 'Kettle or pot?', text: 'Two people, five nights.', community: 'sample', upvotes: 214, comments: 67 }),

  dataset('crunchbase_company', "Gets a company's funding rounds and investors from Crunchbase.",
    at('the organization page'),
    { ...company, founded: 2016, rounds: [{ type: 'Series A', usd: 8000000, investors: ['Example Capital'] }] }),
  dataset('google_maps_reviews', 'Gets recent reviews of a shop, restaurant or other place on Google Maps.',
    { ...at('the place'), days_limit: z.int().min(1).default(3).describe('How many days to look back') },
    { place: 'Example Outdoors Store', rating: 4.7, reviews: [{ rating: 5, text: 'Repaired my stove for free.' }] }),
  dataset('zillow_properties_listing', 'Gets the price, rooms and floor area of a home listed on Zillow.',
    at('the listing'),
    { address: '1 Example Street', price: 425000, bedrooms: 3, bathrooms: 2, square_feet: 1540 }),

  dataset('github_repository_file', 'Gets the content of a file in a GitHub repository.',
    at('the file'),
    { path: 'gas.py', language: 'Python', content: 'def grams(litres):\n    return litres * 11.5\n' }),
  dataset('reuter_news', 'Gets the headline, date and text of a Reuters news article.',
    at('the article'),
    { headline: 'Example Outdoors opens a second plant', published: '2025-03-12', text: 'It will make kettles.' }),

  dataset('yahoo_finance_business', "Gets a company's stock price, market value and earnings from Yahoo Finance.",
    at('the quote page'),
    { ...company, ticker: 'SAMPLE', price: 18.42, market_cap: 310000000, earnings_per_share: 0.87 }),

  dataset('google_play_store', 'Gets the rating, installs and version of an Android app on Google Play.',
    at('the app page'),
    { ...app, rating: 4.3, installs: '100,000+', version: '5.2.1' }),
  dataset('apple_app_store', 'Gets the rating, size and version of an iPhone app on the App Store.',
    at('the app page'),
    { ...app, rating: 4.6, size_mb: 84, version: '5.2.0' }),
]
