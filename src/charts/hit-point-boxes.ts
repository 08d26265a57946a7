import type {Unit} from '../model/unit.js'

const mostBoxes = 50
/** With fewer members, a box for each would be too coarse to count a blow by. */
const fewestMembers = 20

/** Boxes to tick off, each worth `step`. A box holds the hit points that are left until it is ticked. */
export function hitPointBoxes({hp, count}: Pick<Unit, 'hp' | 'count'>) {
  const isMember = hp % count === 0 && count >= fewestMembers && count <= mostBoxes
  const step = isMember ? hp / count : roundStep(hp / mostBoxes)
  const boxes = Array.from({length: Math.ceil(hp / step)}, (_, place) => hp - place * step)
  return {step, isMember, boxes}
}

/** The first of 1, 2, 5, 10, 20, 50 and so on that is at least this. */
function roundStep(least: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((each) => each >= least)
    if (step) return step
  }
}
