import { overlap } from './apply-rules.js'
import { chooseGateway } from './choose-gateway.js'
import { decideSite } from './decide-site.js'
import type { Draft } from './draft.js'
import { editSite } from './edit-site.js'
import { firstTo, type Plan } from './plan.js'
import type { MoveRequest } from './request.js'

export function planMove(request: MoveRequest, draft: Draft): Plan {
  const rules = request.setup.rules()
  const plans = request.targets.map((target) => {
    const gateway = chooseGateway(target.site, request, draft)
    const own = rules.filter((rule) => overlap(rule, target.site))
    const { step, moving } = decideSite(target, gateway, own, request, draft)
    const move = target.locked ? undefined : editSite(target.site, step, moving, request, draft)
    if (move) step.notes.push(...target.notes)
    return { step: { ...step, notes: [...new Set(step.notes)] }, move }
  })
  const moves = plans.flatMap(({ move }) => move ?? [])
  const configs = moves.map(({ gateway }) => gateway.config)
  return { steps: plans.map(({ step }) => step), moves, changes: firstTo(configs, draft.changes()) }
}
