/** A product review as a scraper would turn it into Markdown, with the navigation and tracking links left in. */
export const markdownPage = (url: string): string => `[Skip to content](${url}#main)

[![Example Outdoors](https://cdn.example.com/assets/logo-horizontal.svg?v=8f31c2)](https://example.com/?ref=logo)

* [Reviews](https://example.com/reviews?utm_source=site&utm_medium=nav&utm_campaign=header)
* [Guides](https://example.com/guides?utm_source=site&utm_medium=nav&utm_campaign=header)
* [Deals](https://example.com/deals?utm_source=site&utm_medium=nav&utm_campaign=header)
* [Sign in](https://example.com/account/login?next=%2Freviews%2Ftrail-kettle-900)

# Trail Kettle 900 review: **light, quick and a little loud**

*Updated 12 March* · [Camp kitchen](https://example.com/topics/camp-kitchen "All camp kitchen reviews") · 4 min read

![The kettle on a gas stove beside a lake](https://cdn.example.com/images/trail-kettle-900/hero.jpg?w=1600&h=900&fit=crop&q=80)

We carried the **Trail Kettle 900** for three weeks and boiled 60 litres in it. It is the *lightest* kettle in our
[group test](https://example.com/guides/best-camping-kettles?utm_source=review&utm_content=intro), and the only one
whose handle stayed cool. The lid rattles, and the spout drips when you pour slowly.

> **Verdict:** the one to buy for two people, unless you cook over an open fire.

## Measurements

| Model                | Weight | Boils 500 ml in | Price      |
| -------------------- | -----: | --------------: | ---------: |
| **Trail Kettle 900** |  148 g |      2 min 40 s | **$39.00** |
| Camp Pot Classic     |  231 g |      3 min 25 s |     $24.50 |
| Summit Boiler        |  305 g |      1 min 55 s |     $89.00 |

## What we liked

1. **The fins under the base** cut gas use by about a fifth.
2. A 100 g canister and a [folding stove](https://example.com/reviews/pocket-stove-2?utm_source=review) fit inside.
3. The volume marks can be read from _both_ sides.

## What we did not

- Soot is hard to get out of the fins.
- The bag is ~~included~~ now sold [separately](https://shop.example.com/p/mesh-bag?aff=outdoors-21&sku=MB-0900).

### How much gas to pack

\`\`\`python
grams = litres_per_day * days * 11.5  # add 30% in wind
\`\`\`

---

[![Share by email](https://cdn.example.com/icons/mail.svg)](https://example.com/share?via=mail&id=48213) [Privacy](https://example.com/legal/privacy) | [Terms](https://example.com/legal/terms) | [Newsletter](https://example.com/newsletter?utm_source=site&utm_medium=footer)
`

export const pageTitle: string = 'Trail Kettle 900 review'
export const pageSummary: string = 'The lightest kettle in our group test: 148 g, $39.00. The lid rattles.'
