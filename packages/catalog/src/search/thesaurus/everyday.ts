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
`
