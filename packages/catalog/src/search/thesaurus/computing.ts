/** The jargon of software, and the plain words for it. */
export const COMPUTING = `
directory, folder, dir, 目录, 文件夹
file, 文件
document, doc, 文档
docs, documentation, manual, guide, reference
path, location
disk, filesystem, file system > file, directory
tree, hierarchy, structure, recursive
content, text, body, 内容, 文本
web, internet, online, 网络
website, site, webpage, web page, 网页, 网站
url, link, uri, hyperlink, 链接
website, site, webpage, web page > url, page, browser, web
google, bing > search, web
browser, chrome, chromium, firefox, 浏览器
tab > page, browser
screenshot, screen shot, screen capture, screengrab, snapshot, capture, 截图
button, element, selector
dropdown, combobox > select, option
popup, dialog, modal, alert
keyboard, key, keystroke, shortcut, hotkey
form, field
javascript, js
typescript, ts
python, py
javascript, js, python, java, snippet, algorithm, coding > script, code, evaluate
code, source, program, script, 代码
shell, terminal, bash, command, cli, cmd, command line, 命令
shell, terminal, bash, program > process
process, pid, 进程
npm, pip, docker, sudo, ssh, curl, powershell > command, shell, execute
mkdir > create directory
ls > list directory
cat, tail, head > read file
rm, rmdir > delete
ps > list process
big, large, small, bytes > size
environment, env
variable, var
config, configuration, settings, preference, 配置, 设置
repository, repo, codebase, 仓库
repository, repo > project
pull request, pr, merge request, mr
issue, ticket, bug
crash, exception, incident > issue, event
task, todo, action item, 任务
comment, note, remark, discussion, 评论
commit, revision, changeset
history, log, timeline, 历史, 日志
stage, staging > add, index
unstage > reset
uncommitted, unstaged, modified > diff, status
label, tag
release, version, 版本
pipeline, ci, workflow, build, job
ci > check, status
error, exception, crash, failure, bug, stack trace, stacktrace, 错误
slow, performance, perf, latency, speed, profiling
network, http, request, traffic, xhr
api, endpoint
database, db, 数据库
sql, postgres, postgresql, mysql, sqlite > database, query, table
row, record, entry
column, field, property, attribute
schema, structure, definition
migration, ddl
kubernetes, k8s, kubectl, kube
pod, container
docker > container, image
cluster, namespace > kubernetes
server, host, machine, instance, vm
serverless, lambda > function
package, library, dependency, module, lib, sdk, framework
npm, pip, pypi, maven, cargo > package
vulnerability, cve, security, exploit, malware, threat, hack, breach, 漏洞, 安全
secret, credential, token, password, api key
permission, access, role, privilege
user, account, member, person, people, profile, 用户
whoami, who am i, logged in > current, user, authenticated
organization, organisation, org, team, workspace
email, mail, e mail, gmail, inbox, 邮件
message, msg, chat, sms, 消息
channel, conversation, thread
notification, alert, reminder, alarm, remind, 提醒
calendar, schedule, agenda, meeting, appointment, event, 日历, 日程
note, memo, notebook, 笔记
contact, lead, customer, client, crm
hubspot, salesforce > crm
invoice, bill, receipt
spreadsheet, excel, xlsx, sheet, workbook, worksheet, csv, 表格
slide, presentation, powerpoint, ppt, pptx, deck, 幻灯片
docx > word, document
pdf > document, file
markdown, md
image, picture, photo, pic, photograph, img, 图片, 图像
png, jpg, jpeg, gif, svg, logo, icon, illustration > image
video, clip, movie, footage, 视频
youtube, tiktok, vimeo > video
loud, quiet, mute > volume
audio, sound, voice, speech, 音频, 语音
tts, aloud, speak, narrate > speech, voice, audio
transcript, transcribe, subtitle, caption, 字幕
ocr, scanned, handwritten > text, extract, image
chart, graph, graphical, plot, diagram, visualize, visualise, visualization, 图表, 可视化
flowchart, mind map, mindmap, uml > diagram
statistics, stats, metric, analytics, 统计
data, dataset, 数据
report, 报告
status, state, health, progress, 状态
id, identifier
entity, node
fact, observation, knowledge
multiple, batch, bulk, several, many, 批量
latest, recent, newest, current, last, 最新
trending, popular, hot, top, trend, viral, 热门, 热榜, 热搜, 热点, 排行, 趋势
random, dice, coin, 随机
ai, artificial intelligence, llm, machine learning, ml
app, application, 应用
phone, mobile, smartphone, android, iphone, ios, 手机
seo, search engine optimization, keyword, backlink, serp
domain, dns, whois
automate, automation, integration, workflow
twitter, tweet, x post
twitter, instagram, facebook, linkedin, reddit, tiktok > social media
time, clock, 时间
date, day, 日期
tomorrow, yesterday, weekend, monday, tuesday, wednesday, thursday, friday, saturday, sunday > date
timezone, time zone, tz, utc, 时区
readme, makefile, dockerfile, changelog > file
subfolder, subdirectory, drive > directory
nested, recursive, subtree
glob, wildcard, regex, regexp, regular expression > pattern, search
disk space, disk usage, storage, quota, capacity > size, usage
length, duration, how long, 时长
attachment, enclosure > file
clipboard, paste > copy
website, site, webpage, web page, url, blog, article > scrape, fetch
curl, wget > fetch, http, url
html, dom, markup
css, style, stylesheet, 样式
cookie, local storage > session, storage
mouse, cursor, pointer, tooltip > hover, click
textbox, text box, checkbox, textarea > input, field, form
window, tab
a11y, accessibility
recording, replay, playback, screencast
recording > record, video
ui, user interface, frontend, widget, component, 组件
react, vue, angular, svelte, django, rails, laravel, tailwind > library, framework
mockup, wireframe, prototype, design, 设计
template, boilerplate, preset, 模板
example, sample, demo, usage, 示例
function, method, class, symbol, variable > code
software, programming, developer, algorithm, refactor > code, repository
rust, golang, ruby, php, kotlin, swift > code, language
gist, snippet, paste
plugin, extension, addon, add on, 插件
changelog, release notes, 更新日志
deprecated, obsolete, outdated, stale
commit, sha, branch, rebase, stash, cherry pick > git
branch, ref, 分支
untracked > status
blame, annotate
test, spec, unit test, 测试
artifact, build output, asset
cron, recurring, periodic, nightly, daily, weekly, hourly > schedule
webhook, hook, callback
sprint, iteration, cycle
epic, story, backlog, subtask, work item > issue, task
board, kanban
deadline, due date
assignee, owner
priority, severity, urgency
timesheet, worklog, time tracking, time spent
activity, event, feed, audit log
member, collaborator, teammate, colleague, coworker, employee, staff, contributor, maintainer > user, member
access, permission, role > member, user
group, team
secret > variable, key
incident, outage, downtime, on call, oncall
dashboard, panel
trace, span, telemetry, apm
log, output, stdout, stderr
cpu, ram, uptime, utilization > metric, usage, system
computer, machine, laptop, desktop, pc > system, process
daemon, background job > process
deployment, daemonset, statefulset, configmap, ingress, crd, pod > kubernetes, resource
bucket, blob, object storage > storage, file
queue, broker, pubsub
cache, key value, kv
certificate, cert, ssl, tls
ip, ip address, subnet, vpc, firewall > network
cname, nameserver, subdomain, registrar > dns, domain
embedding, vector, semantic, similarity
table, collection
table, row, column, join, aggregate > sql, database
column, field > schema, table
cell, formula, pivot, range > spreadsheet, sheet
heading, header, title, headline, 标题
paragraph, section, block, 段落
outline, table of contents, toc, 大纲
font, typeface, bold, italic, underline > format, text, style
color, colour, 颜色
knowledge base, wiki, knowledge graph, vault > note, memory, knowledge
time series, trend > line chart
distribution > histogram
deal, opportunity, prospect > crm, sales
contact, company, deal, lead > crm
billing, subscription, invoice, charge, refund, payout, checkout > payment
spend, spending, expense, billing > cost
inventory, stock, sku
helpdesk, support, customer service > ticket, support
newsletter, mailing list > email, campaign
dm, direct message, private message
unread, inbox > message
call, phone call, voicemail, dial
availability, free busy, slot, rsvp, attendee > calendar, event
integer, int, number, 整数
float, decimal
string, text
boolean, bool, flag
uuid, guid > id
hash, checksum, md5, sha256
qr, barcode, 二维码
`
