import {listedPerception, passivePerception} from '../../model/creature.js'
import {type Figures, mapSheet, type Sheet} from '../../model/sheet.js'
import {raiseBonusesAndDcs, raiseListedBonuses} from '../../wording/unit/bonuses.js'

/** The sheet with a higher proficiency bonus: its attacks, listed saves and skills, and DCs all rise. */
export function raiseProficiency(sheet: Sheet, gain: number): Sheet {
  if (gain <= 0) return sheet
  const raise = (bonuses: object) =>
    Object.fromEntries(Object.entries(bonuses).map(([key, bonus]) => [key, bonus + gain]))
  const result = mapSheet(sheet, ({name, desc, figures}) => ({
    name,
    desc: raiseBonusesAndDcs(desc, gain),
    figures: figures.map((each) => raiseFigures(each, gain))
  }))
  result.saves = raise(sheet.saves)
  result.skills = raise(sheet.skills)
  result.passivePerception = passivePerception(sheet) + (listedPerception(sheet) === undefined ? 0 : gain)
  result.extraSections &&= result.extraSections.map(({title, entries}) => ({
    title,
    entries: entries.map(({name, desc}) => ({name, desc: raiseBonusesAndDcs(desc, gain)}))
  }))
  for (const line of ['saves', 'skills'] as const) {
    const text = sheet.verbatim?.[line]
    if (text) result.verbatim = {...result.verbatim, [line]: raiseListedBonuses(text, gain)}
  }
  return result
}

function raiseFigures(figures: Figures, gain: number): Figures {
  const {attack, save} = figures
  return {
    ...figures,
    attack: attack && {...attack, toHit: attack.toHit + gain},
    save: save && {...save, dc: save.dc + gain}
  }
}
