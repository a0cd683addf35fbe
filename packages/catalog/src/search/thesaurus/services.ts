/** Well-known services, and what each is for. A request often names the one and a tool the other. */
export const SERVICES = `
github, gitlab, bitbucket, gitea > repository, git
jira, linear, youtrack, redmine > issue, ticket
asana, trello, todoist, clickup, basecamp > task, todo
notion, confluence, obsidian, evernote, onenote > note, wiki
slack, discord, telegram, whatsapp, wechat, twilio > chat, message
gmail, outlook, sendgrid, mailchimp, mailgun > email
zoom, webex, calendly > meeting
dropbox, onedrive, sharepoint, google drive, s3 > file, storage
hubspot, salesforce, pipedrive, zoho > crm, contact, customer, deal
zendesk, intercom, freshdesk, servicenow > support, ticket
stripe, paypal, adyen, venmo > payment
quickbooks, xero > accounting, invoice
aws, azure, gcp, digitalocean, terraform > cloud, infrastructure
vercel, netlify, heroku, cloudflare > hosting, deploy
jenkins, circleci, buildkite > ci, pipeline
sentry, rollbar, bugsnag > error, crash
datadog, grafana, prometheus, splunk, new relic > monitoring, metric, log
pagerduty, opsgenie > incident, alert
mixpanel, amplitude, posthog > analytics
mongodb, redis, dynamodb, supabase, firebase, snowflake, bigquery, clickhouse, airtable, elasticsearch > database
playwright, puppeteer, selenium > browser
figma, canva, photoshop > design
wordpress, webflow, wix, squarespace > website, cms
zapier, ifttt, n8n > automation
okta, auth0, keycloak > authentication
duckduckgo, brave, baidu > web search
amazon, ebay, walmart, etsy, shopify, aliexpress, taobao > shopping, product
airbnb, vrbo, expedia, tripadvisor > accommodation, hotel, travel
zillow, redfin, rightmove > house, real estate
yelp, opentable, doordash > restaurant
indeed, glassdoor, linkedin > job
spotify, soundcloud > music
imdb, tmdb, hulu > movie
coursera, udemy > course
reddit, subreddit, forum
`
