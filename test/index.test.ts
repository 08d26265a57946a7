import {expect, test} from 'vitest'

test('the library’s exports are pinned', async () => {
  expect(
    Object.keys(await import('../dist/lib/index.js'))
      .sort()
      .join(' ')
  ).toBe(
    'applyChanges areaDamage areaTarget average bloodiedAt createUnit default defaultHouseRules describeArea effectTitle emptyCreature experience footprint formatChallenge formatDice formatRoll measuredRating membersLost moraleLoss nearestChallenge parseChallenge parseDice partyDifficulty passivePerception proficiencyBonus readActions readAttack remarkRestoreDirectives saveDamage simulateBattle srdCreatures srdEffects srdNotice trackedDamage writeAttack'
  )
  expect(Object.keys(await import('../dist/lib/build.js')).sort()).toEqual([
    'BrowserError',
    'hasErrors',
    'loadBook',
    'pdfEdition',
    'printEdition',
    'startBrowser',
    'webEdition'
  ])
})
