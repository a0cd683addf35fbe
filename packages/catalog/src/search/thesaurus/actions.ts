/** Verbs, as people say them and as tools are named. */
export const ACTIONS = `
get, fetch, retrieve, read, obtain, 获取, 读取
show, view, see, display, look at, print, dump, inspect, tell > get, list, read, describe
list, enumerate, 列出, 列表
all, every, everything, available, browse > list
search, find, look up, lookup, look for, query, locate, 搜索, 查询, 查找, 检索
grep, discover, seek, hunt, explore, research, filter, matching > search, find, query
create, add, new, make, 创建, 添加, 新建
generate, produce, create, build, compose, 生成
insert, append, attach, register, set up > add, create
file a, file an, raise a, open a, open an > create
write, save, store, persist, 写入, 保存
draft, author, jot, record > write, create
update, edit, modify, change, patch, alter, 更新, 修改, 编辑
set, adjust, revise, amend, tweak, fix, correct, replace, mark, assign, reassign > update, edit, set
delete, remove, erase, destroy, drop, 删除
clear, purge, wipe, discard, forget, trash, rid, clean up, uninstall, tear down > delete, remove
move, rename, relocate, mv, 移动
copy, duplicate, clone, cp, 复制
run, execute, exec, invoke, 执行, 运行
evaluate, eval > run, execute
run, execute > evaluate
start, launch, begin, trigger, spawn, initiate, spin up, kick off, 启动
stop, kill, terminate, abort, cancel, halt, end, 停止, 取消
close, quit, exit, shut, dismiss, 关闭
postpone, reschedule, defer
pause, suspend
resume, continue, unpause
restart, reboot, relaunch
reload, refresh
retry, rerun
undo, revert, roll back, rollback, restore, reset
resolve, close, reopen, archive > update, status
navigate, visit, go to, goto, browse, 访问
open, load, go > navigate, read
click, tap, press, hit, 点击
type, fill, enter, input, 输入
select, choose, pick, 选择
hover, mouse over
wait, sleep, delay, 等待
send, post, submit, publish, 发送, 发布
notify, ping, tell, dm > send, message
say, said, announce > message
react, reaction, emoji, thumbs up, upvote
reply, respond, answer, comment
upload, attach, 上传
download, 下载
download, export > fetch, save, get
convert, transform, turn into, 转换
translate, translation, 翻译
summarize, summarise, summary, tldr, digest, recap, overview, 总结, 摘要
analyze, analyse, analysis, analytics, examine, assess, evaluate, 分析
check, verify, validate, test, 检查, 验证
compare, comparison, diff, difference, versus, vs, 比较
calculate, compute, calculator, math, arithmetic, 计算
sum, add, plus, total
count, number of, tally
extract, parse, scrape, pull out, 提取, 解析
scrape, crawl, spider, 抓取, 爬取
merge, combine, join, concatenate, 合并
split, divide, separate
sort, order, rank
monitor, watch, track, observe, 监控
deploy, ship, release, publish, roll out, 部署
install, set up, 安装
connect, link, associate, relate, relation, relationship
login, log in, sign in, authenticate, auth, 登录
logout, log out, sign out
approve, accept, sign off
reject, decline, deny
enable, turn on, activate, switch on
disable, turn off, deactivate, switch off
switch, checkout, change
resize, size, dimension, viewport
scale, replica
compress, zip, gzip, archive
remember, memorize, recall, memory, 记忆
remember, memorize, note down > store, save, add, create
think, reason, thought, reflect, brainstorm, ponder, 思考
explain, describe, detail, info, information, metadata, 详情, 信息
recommend, suggest, suggestion, advice, advise, tip, 推荐
book, reserve, reservation, appointment, 预订
buy, purchase, order, shop, 购买
pay, payment, transfer, transaction, 支付
play, listen, watch, stream, 播放
draw, paint, sketch, illustrate, render, 绘制
learn, study, teach, tutor, practice, 学习
predict, forecast, 预测, 预报
rewrite, rephrase, paraphrase, reword, polish, proofread
debug, troubleshoot, diagnose, investigate
grab, pull, pull up, bring up, load, collect, gather, access > get, fetch, read
define, establish, initialize, init, provision, scaffold, bootstrap, construct, creation > create
put > add, write, insert
overwrite, upsert > write, update
create, update, edit > write
rename, customize, configure, toggle, override > update, set
substitute, swap, replace
increase, decrease, raise, lower, reduce > set, update, scale
revoke, withdraw, retract, unsubscribe > delete, remove, cancel
prune, flush, evict, truncate, expire > delete, clear, purge
jump, hop > switch, navigate, go
share, invite, grant > permission, access, add
lock, protect, encrypt > protect, password
unlock, unprotect, decrypt
sync, synchronize, mirror, replicate, 同步
import, ingest, 导入
export, dump, 导出
back up, backup, snapshot, 备份
recover, restore, undelete, 恢复
subscribe, follow, 订阅
bookmark, favorite, favourite, star, pin, 收藏
finish, complete, done, 完成
assign, delegate, allocate, 分配
schedule, plan, arrange, organize, 计划, 安排
estimate, approximate
measure, benchmark
audit, scan, inspect, lint
format, prettify, beautify, tidy, 格式化
optimize, improve, enhance, boost, 优化
shorten, condense, abridge, synopsis, takeaway > summarize
classify, categorize, 分类
detect, identify, recognize, 识别
encode, decode, base64
crop, rotate, blur, resize, retouch, upscale > edit, image
scroll, swipe
unzip, decompress, unpack > extract, archive
shuffle, randomize > random
`
