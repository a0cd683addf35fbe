/** Many servers describe their tools in Chinese and are searched in English. These add to the words in the other lists. */
export const CHINESE = `
open, 打开
show, display, 显示, 展示
view, 查看
set, 设定
insert, 插入
replace, 替换
split, 拆分
sort, 排序
filter, 筛选, 过滤
upgrade, 升级
register, 注册
share, 分享
reply, 回复
compress, 压缩
name, 名称
keyword, 关键词, 关键字
type, 类型
format, 格式
size, 大小
count, quantity, 数量
result, 结果
page, 页面
project, 项目
system, 系统
service, 服务
device, 设备
permission, 权限
password, 密码
label, tag, 标签
record, 记录
field, 字段
api, 接口
branch, 分支
commit, 提交
issue, question, 问题
answer, 回答
author, 作者
topic, 话题, 主题
community, 社区
meeting, 会议
contact, 联系人
customer, 客户
group, 群组
notification, 通知
order, 订单
product, 产品
shopping, 购物
shop, 店铺
market, 市场
quote, 行情
fund, 基金
index, 指数
invest, 投资
bank, 银行
economy, 经济
business, 商业
startup, 创业
politics, 政治, 时政
international, world, 国际, 全球
society, social, 社会
culture, 文化
entertainment, 娱乐
sport, 体育
education, 教育
medical, 医疗
hospital, 医院
school, 学校
book, 图书
novel, 小说
tv, 电视
anime, animation, 动画
character, role, 角色
card, 卡牌
skill, 技能
guide, 攻略, 指南
ticket, 车票, 余票
train, 列车, 高铁
transfer, 中转, 换乘
drive, 驾车
walk, 步行
ingredient, 食材
dish, 菜品
breakfast, 早餐
lunch, 午餐
dinner, 晚餐
step, 步骤
lunar, 农历
holiday, 节假日
birth, birthday, 出生, 生日
gender, 性别
today, 今天, 今日
tomorrow, 明天
current, now, 当前, 目前, 现在
real time, realtime, 实时
pie chart, 饼图
bar chart, 柱状图
line chart, 折线图
flowchart, 流程图
mind map, 思维导图
air quality, 空气质量
model, 模型
ai, 人工智能
development, 开发
`
