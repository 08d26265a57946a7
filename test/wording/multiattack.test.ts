import {expect, test} from 'vitest'
import {emptyCreature, readActions} from '../../src/rules/index.js'

const melee = (name, dice) => ({
  name,
  desc: `Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: ${dice} slashing damage.`
})
const bow = {name: 'Bow', desc: 'Ranged Weapon Attack: +4 to hit, range 80/320 ft. Hit: 1d8 piercing damage.'}
const roar = {
  name: 'Roar',
  desc: 'Each creature within 30 feet must make a DC 12 Wisdom saving throw or be frightened.'
}
const attacks = [melee('Bite', '2d10'), melee('Claws', '2d6'), melee('Tail', '1d4'), bow, roar]

function routines(desc) {
  const traits = [{name: 'Heads', desc: 'It has five heads.'}]
  const actions = readActions({...emptyCreature('Beast'), traits, actions: [{name: 'Multiattack', desc}, ...attacks]})
  const write = ({count, choices, varies}) => `${varies ? '~' : ''}${count} ${choices.join('/')}`
  return actions[1].routines?.map((routine) => routine.map(write).join(' + '))
}

test.each([
  ['It makes two claw attacks.', ['2 Claws']],
  ['It makes three attacks: one with its bite and two with its claws.', ['1 Bite + 2 Claws']],
  ['It makes two melee attacks.', ['2 Bite/Claws/Tail']],
  ['It makes two bite attacks or three bow attacks.', ['2 Bite', '3 Bow']],
  ['It makes three attacks, using Bite or Bow in any combination.', ['3 Bite/Bow']],
  ['It makes two attacks, using Bite and Bow in any combination.', ['2 Bite/Bow']],
  ['It makes a bite attack and a tail attack against two different targets.', ['1 Bite + 1 Tail']],
  ['It attacks two different creatures with its bite and its tail.', ['1 Bite + 1 Tail']],
  ['It attacks with its tail twice.', ['2 Tail']],
  ['It makes two claw attacks. If it has a bow drawn, it can also make a tail attack.', ['2 Claws + 1 Tail']],
  ['It makes two claw attacks. It can use its Bite in place of one claw attack.', ['2 Claws', '1 Claws + 1 Bite']],
  ['It makes two melee attacks, only one of which can be a bite.', ['1 Bite/Claws/Tail + 1 Claws/Tail']],
  ['It makes two melee attacks, each one with a different weapon.', ['1 Bite + 1 Claws']],
  ['It attacks twice with its claws and once with its bite.', ['2 Claws + 1 Bite']],
  ['It attacks three times.', ['3 Bite/Claws/Tail/Bow']],
  ['It makes two melee attacks and uses Roar.', ['2 Bite/Claws/Tail + 1 Roar']],
  ['It can use its Roar. It then makes two claw attacks or three bow attacks.', ['1 Roar + 2 Claws', '1 Roar + 3 Bow']],
  ['It makes one bite attack and uses Roar twice.', ['1 Bite + 2 Roar']],
  ['Two Claws attacks. If it hits one creature with both Claws target is grappled.', ['2 Claws']],
  ['It makes two claw attacks, and can replace one of them with a Bite attack.', ['2 Claws', '1 Claws + 1 Bite']],
  ['It attacks twice with its claws. In place of one claw attack, it can use Roar.', ['2 Claws', '1 Claws + 1 Roar']],
  [
    'It makes two bite attacks. It can replace one attack with a use of (A) Roar or (B) Spellcasting to cast Acid Arrow.',
    ['2 Bite', '1 Bite + 1 Roar/Acid Arrow']
  ],
  ['It makes a tail attack against two different creatures.', ['2 Tail']],
  ['She makes two attacks with her bite or her tail.', ['2 Bite/Tail']],
  ['It attacks five times with its tail.', ['5 Tail']],
  ['It makes two bite attacks. In place of one bite it can use Roar.', ['2 Bite', '1 Bite + 1 Roar']],
  ['It makes two bite attacks. Alternatively, it can also make three bow attacks.', ['2 Bite', '3 Bow']],
  ['It makes four tail attacks. One foe can’t suffer more than one tail attack.', ['4 Tail']],
  ['It makes two bite attacks, and its mount can make one melee attack.', ['2 Bite']],
  [
    'It uses Roar. In wolf form, it then makes two bite attacks. In human form, it then makes two bow attacks.',
    ['1 Roar + 2 Bite', '1 Roar + 2 Bow']
  ],
  ['The tail hound makes two bite attacks.', ['2 Bite']],
  ['Old Claws attacks twice with her bow.', ['2 Bow']],
  ['It makes three claw attacks, one of which can be a bite.', ['3 Claws', '2 Claws + 1 Bite']],
  ['It makes three claw attacks, one of which it can replace with Roar.', ['3 Claws', '2 Claws + 1 Roar']],
  ['It makes three claw attacks. It can forgo one claw attack to make a bite attack.', ['3 Claws', '2 Claws + 1 Bite']],
  ['It makes two claw attacks. It can use its bite in place of both claw attacks.', ['2 Claws', '1 Bite']],
  ['It makes one bite attack and a pair of claw attacks.', ['1 Bite + 2 Claws']],
  ['It makes a bite attack and attacks with both claws.', ['1 Bite + 2 Claws']],
  ['It makes one bite attack and one attack with each of its four claws.', ['1 Bite + 4 Claws']],
  ['It makes two claw attacks. It can make one additional tail attack.', ['2 Claws + 1 Tail']],
  ['It makes two claw attacks. It can make a tail attack as well.', ['2 Claws + 1 Tail']],
  ['It makes two melee attacks, but it can’t use its bite more than once.', ['1 Bite/Claws/Tail + 1 Claws/Tail']],
  ['It makes two melee attacks, no more than one with its bite.', ['1 Bite/Claws/Tail + 1 Claws/Tail']],
  [
    'It makes one bite attack and either two claw attacks or three tail attacks.',
    ['1 Bite + 2 Claws', '1 Bite + 3 Tail']
  ],
  ['It makes 1d4 + 1 tail attacks.', ['~3 Tail']],
  ['It makes two bite attacks, two tail attacks, or one of each.', ['2 Bite', '2 Tail']],
  ['It makes 1d4 tail attacks.', ['~2 Tail']],
  ['It makes as many bite attacks as it has heads.', ['~5 Bite']],
  ['It frightens one creature within 10 feet (DC 12).', undefined]
])('%s', (desc, expected) => {
  expect(routines(desc)).toEqual(expected)
})

test('one word of an attack’s name calls for it', () => {
  const desc = 'It makes two attacks: one with its bite and one with its stinger.'
  const actions = [{name: 'Multiattack', desc}, melee('Bite', '1d6'), melee('Tail Stinger', '1d6')]
  expect(readActions({...emptyCreature('Worm'), actions})[0].routines).toEqual([
    [
      {count: 1, choices: ['Bite']},
      {count: 1, choices: ['Tail Stinger']}
    ]
  ])
})
