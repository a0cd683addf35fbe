/** The subjects that tools serve outside software. A request names an instance; a tool names the kind. */
export const EVERYDAY = `
weather, forecast, temperature, climate, 天气
rain, snow, sunny, wind, humidity, storm, umbrella, cloudy, precipitation > weather
pollution, smog, aqi, pollen > air quality
news, headline, current events, breaking, 新闻, 资讯
article, blog, post, story, essay, 文章
paper, research, academic, scholarly, scientific, publication, literature, journal, study, 论文
arxiv, pubmed, citation, cite, thesis, doi, bibliography > paper, academic
encyclopedia, wiki, wikipedia, 百科
book, novel, ebook, author, 书籍
dictionary, definition, meaning, vocabulary, word
english, spanish, french, german, chinese, japanese, korean, italian, portuguese, russian, arabic, grammar, pronunciation > language, translate
course, class, lesson, lecture, tutorial, training, education, curriculum, 课程
university, college, school, student
quiz, trivia, flashcard, exam
job, career, employment, hiring, vacancy, recruit, position, 招聘
resume, cv, cover letter
salary, interview, internship, employer, freelance, resume > job
company, business, firm, corporation, enterprise, startup, 公司
marketing, advertising, ad, advert, campaign, promotion
finance, financial, money, 金融, 财经
stock, share, equity, ticker, 股票
stock, crypto, cryptocurrency > finance, market
invest, investor, portfolio, dividend, earnings, etf, fund, bond, trading, nasdaq, revenue, valuation > stock, finance, market
crypto, cryptocurrency, bitcoin, ethereum, altcoin, solana, btc, eth, blockchain, coin, defi, nft, web3, 加密
currency, exchange rate, forex, 汇率
dollar, euro, yen, pound, usd, eur, gbp, jpy, rupee > currency
bank, account, balance, savings
loan, mortgage, credit, debt, lend
mortgage, bedroom, villa, realtor, landlord, neighborhood > house, property
tax, vat
price, cost, fee, fare, quote, pricing, 价格
cheap, affordable, budget, expensive > price
discount, coupon, deal, promo, voucher, sale, bargain, 优惠
product, item, goods, merchandise, 商品
buy, purchase, shop > product
shop, store, retail, ecommerce, e commerce, marketplace
laptop, headphones, camera, electronics, gadget, appliance, furniture, shoes, amazon, ebay, brand > product, shopping
clothes, clothing, fashion, outfit, dress, apparel, wear
cosmetics, beauty, makeup, skincare
gift, present
birthday, anniversary, christmas, wedding > gift
review, rating, feedback, opinion, 评价
delivery, shipping, shipment, parcel, courier, 快递
travel, trip, vacation, holiday, journey, tour, tourism, itinerary, 旅行, 旅游
attraction, sightseeing, landmark, museum, destination, 景点
hotel, accommodation, lodging, stay, hostel, resort, room, 酒店
flight, fly, airline, plane, airfare, airport, aviation, 航班, 机票
train, rail, railway, 火车, 车票
bus, coach
subway, metro, transit, public transport, 地铁, 公交
taxi, cab, ride, uber, lyft, rideshare
car, vehicle, auto, automobile, automotive, 汽车
suv, sedan, truck, dealership, tesla, toyota > car
fuel, petrol, gas, gasoline, diesel
hotel, flight, attraction, sightseeing, visa > travel
map, 地图
route, directions, navigation, commute, distance, 路线, 路径, 距离
location, place, address, nearby, near, local, 位置, 地点, 地址, 附近
coordinates, latitude, longitude, geocode, gps, 坐标, 经纬
city, town, 城市
house, home, apartment, property, real estate, condo, flat, housing
rent, rental, lease, hire
restaurant, dining, eat, eatery, cafe, diner, 餐厅
food, meal, dish, cuisine, 美食
recipe, cook, bake, ingredient, 菜谱, 食谱
breakfast, lunch, dinner, dessert, pizza, burger, sushi, pasta, vegan, vegetarian, snack > food, restaurant, recipe
drink, beverage, coffee, tea, latte, cocktail, wine, beer
diet, nutrition, calorie, protein
fitness, workout, exercise, gym, yoga
health, medical, medicine, clinical, disease, symptom, drug, treatment, 健康
doctor, physician, dentist, therapist, psychologist, psychiatrist, clinic
salon, stylist, haircut, barber, hairdresser
law, legal, lawyer, attorney, court, legislation, regulation, statute, 法律
politics, government, election, congress, parliament, senate, policy
charity, nonprofit, non profit, donate, donation, ngo
movie, film, cinema, 电影
tv, television, series, episode, netflix
actor, director, comedy, drama, thriller, horror, documentary > movie
music, song, track, album, playlist, artist, singer, 音乐, 歌曲
jazz, rock, pop, band, spotify, lyrics, guitar, piano, chord > music
podcast, episode
concert, festival, gig, theater, theatre, match > event, ticket
game, gaming, videogame, 游戏
chess, puzzle, sudoku, crossword, riddle, rpg > game
football, soccer, basketball, baseball, hockey, tennis, cricket, nba, nfl, league > sport, team
art, artwork, painting, gallery, museum, sculpture
joke, funny, humor, humour, meme
astrology, horoscope, zodiac, tarot, fortune, 星座, 运势
space, astronomy, nasa, planet, mars, satellite, galaxy, rocket, astronaut
earthquake, seismic, quake, tremor, 地震
plant, garden, flower
cleaner, plumber, electrician, housekeeper, handyman > service
pet, dog, cat, animal
child, kid, toddler, baby
equation, algebra, calculus, integral, derivative, formula, multiply, subtract, percentage > math, calculate
survey, poll, questionnaire, form
light, lamp, thermostat, air conditioner > device, appliance, smart home
celsius, fahrenheit, degrees, 温度, 气温 > temperature, weather
hurricane, tornado, thunderstorm, fog, uv, sunrise, sunset > weather
journalism, newspaper, magazine > news, article
technology, tech, 科技, 技术
science, physics, chemistry, biology, neuroscience > research, academic
preprint, peer reviewed, scholar, manuscript, dissertation > paper, research
fiction, nonfiction, biography, memoir, bestseller, paperback, audiobook, poetry > book
history, historical, ancient, past, era, century
dutch, hindi, turkish, polish, swedish, greek, thai, vietnamese, mandarin, fluent, foreign > language, translate
language, 语言
beginner, skill, certification, degree, homework, mooc > learn, course
memorize, flashcard, spaced repetition
recruiter, applicant, candidate, profession, occupation, employee > job
competitor, competition, rival
industry, sector
brand, branding, slogan, copywriting > marketing
ranking, organic traffic, meta description > seo
hashtag, follower, influencer > social media
balance sheet, income statement, cash flow, profit, ebitda > financial, statement
analyst, bullish, bearish, ipo, nyse, dow jones, wall street, market cap, hedge > stock, market
cardano, dogecoin, litecoin, ripple, xrp, stablecoin, usdt, binance, coinbase, wallet > crypto
gold, silver, platinum, oil, commodity, precious metal > commodity, metal, asset, market
inflation, gdp, unemployment, interest rate, recession, economy, economic > economy, finance
retirement, pension, wealth > finance, invest
yuan, franc, peso, cad, aud, cny, chf, inr > currency
insurance, 保险
salary, wage, income, pay
census, population, demographic, household
for sale > buy
smartphone, tablet, television, speaker, vacuum, blender, mattress, backpack, handbag, jewelry, toy, bike > product, shopping
cart, basket > shopping, order
grocery, supermarket > food, shopping
shirt, jacket, jeans, skirt, sneakers, wardrobe, stylish, accessories > fashion, clothing, product
lipstick, perfume, shampoo, moisturizer > beauty, product
valentine, graduation > gift
tourist, getaway, cruise, ferry, abroad, honeymoon, beach, resort, passport, luggage > travel
homestay, guesthouse, motel, inn, cabin, vacation rental, 民宿 > accommodation, hotel
hike, hiking, trail, camping, outdoor
ticket, admission, seat, 门票
departure, depart, 出发
arrival, arrive, destination, 到达
timetable, schedule, 时刻
station, 车站
drive, driving, walk, walking, cycling, traffic > route, directions
parking, car park, garage, 停车
ev, electric vehicle, electric car
honda, ford, bmw, audi, mercedes, volkswagen, hyundai, nissan, mileage, motorcycle > car
near me, around me, nearest, closest, vicinity, close to > nearby
mall, pharmacy, hospital, atm, park, cafe, point of interest, poi > place, nearby
area, region, district, neighborhood, suburb, 地区
country, nation, 国家
zip code, postcode, postal code
penthouse, townhouse, bungalow, mansion, duplex, studio, tenant > house, property
chicken, beef, pork, fish, seafood, salad, soup, cake, bread, rice, noodles, curry, sandwich, taco, steak > food, recipe
gluten, keto, carb, vitamin, nutritious, healthy, weight loss, allergy > diet, nutrition
muscle, cardio, strength, jogging, marathon, stretching > fitness
cancer, diabetes, covid, flu, infection, fever, vaccine, therapy, diagnosis, patient, surgery > health, medical
drug, medication, medicine, prescription, pharmaceutical
gene, genetic, genome, dna
anxiety, stress, depression, meditation, mindfulness, wellbeing, mood > mental health, wellness
habit, routine
productivity, procrastination, time management, goal > task, habit
lawsuit, sue, penalty, crime, criminal, copyright, patent, trademark, liability, divorce, compliance > law
vote, senator, president, minister, politician, legislature > politics
fundraising, philanthropy, volunteer, foundation, donor > charity
tv show, sitcom, season, anime, binge > tv, movie
starring, cast, sequel, trailer, showtime, imax, sci fi, romance, cartoon > movie
rap, hip hop, classical, reggae, melody, tune, musician, instrument > music
rhythm, beat, tempo
xbox, playstation, nintendo, steam, multiplayer, esports, minecraft, gamer > game
golf, rugby, volleyball, boxing, olympics, formula 1, mlb, nhl, fifa, tournament, championship, playoff, athlete > sport
leaderboard, ranking, standings, 排名, 榜单
aries, taurus, gemini, leo, virgo, libra, scorpio, sagittarius, capricorn, aquarius, pisces, astrological, birth chart > astrology, horoscope
moon, jupiter, saturn, asteroid, comet, telescope, rover, orbit, universe, constellation > space
tsunami, volcano, flood, wildfire > disaster, earthquake
divide, square root, factorial, logarithm, average, probability, geometry, plus, minus > math, calculate
mile, kilometer, inch, meter, kilogram, ounce, gallon, liter > unit, convert
phishing, ransomware, virus, scam, cybersecurity, privacy, leak > security
maid, laundry, ironing, repair, babysitter > service
personality, introvert, extrovert, temperament
motivation, motivational, inspirational, affirmation
poem, essay, story, screenplay > write
`
