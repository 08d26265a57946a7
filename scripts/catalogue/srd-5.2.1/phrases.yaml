# Traits, riders and other sentences that several creatures share, in our own words. See README.md.

Abduct: Dragging a creature that it is grappling costs {it} no extra movement.
Agile: "{It} provokes no Opportunity Attack by moving beyond an enemy's reach."
Amorphous: A 1-inch gap doesn't slow {it}.
Amphibious: "{It} breathes both water and air."
Cloaked Flight: "{It} uses its Spellcasting to cast {spell} on itself, and can then fly as far as half its Fly Speed."
Cunning Action: "{It} can Dash, Disengage, or Hide."
Deathless Agility: "{It} can Dash or Disengage."
Demonic Restoration: Killed anywhere but in the Abyss, {it} melts into ichor and returns there at once in a new body, at full Hit Points.
Diabolical Restoration: Killed anywhere but in the Nine Hells, {it} turns to smoke and returns there at once in a new body, at full Hit Points.
Divine Awareness: No spoken lie gets past {it}.
Earth Glide: "{It} burrows through earth and stone that is neither worked nor magical, and leaves it undisturbed."
Exalted Restoration: Killed anywhere but on Mount Celestia, {it} vanishes and returns there at once in a new body, at full Hit Points.
Flyby: "{It} provokes no Opportunity Attack by flying beyond an enemy's reach."
Forbiddance: "{It} can go into a home only when someone who lives there invites it."
Hold Breath: "{It} can go {time} without air."
Ice Walk: "{It} needs no ability check to cross or climb ice, and neither ice nor snow is Difficult Terrain for it."
Illumination: "{It} glows, giving Bright Light for {feet} feet and Dim Light for {feet} feet beyond that."
Immutable Form: Nothing can change {it}'s shape.
Incorporeal Movement: Creatures and objects are only Difficult Terrain to {it}. Ending its turn within an object deals {damage} to it.
Leap: For 10 feet of its movement, {it} leaps as far as 30 feet.
Legendary Resistance: When {it} fails a save, it may decide to succeed on it after all.
Magic Resistance: "{It}'s saving throws against magical effects, spells included, have Advantage."
Nimble Escape: "{It} can Disengage or Hide."
Pack Tactics:
  "{It} gains Advantage on attack rolls against a target within 5 feet of one of its allies, unless that ally has the
  Incapacitated condition."
Parry:
  "Trigger: A melee attack roll hits {it} while it holds a weapon. Response: {It} gains a +{bonus} bonus to its AC for that
  attack, which may now miss."
Pounce: "{It} makes one {action} attack after moving up to half its Speed."
Protective Magic: When the spell's trigger occurs, {it} casts {spell} or {spell2} with its usual spellcasting ability.
Running Leap: After a run of 10 feet, {it}'s Long Jump reaches 25 feet.
Running Water: Ending its turn in running water deals {damage} to {it}.
Siege Monster: Objects and structures take twice the damage from {it}.
Spider Climb: "{It} needs no ability check to climb, even on a sheer wall or a ceiling."
Standing Leap: "{It} needs no run-up for a Long Jump of {feet} feet or a High Jump of {feet2} feet."
Sunlight: Starting its turn in sunlight deals {damage} to {it}. Sunlight also gives it Disadvantage on its ability checks and attack rolls.
Sunlight Sensitivity: Sunlight gives {it} Disadvantage on its attack rolls and ability checks.
Teleport: "{It} teleports to an empty space in its sight, at most {feet} feet away."
Undead Fortitude:
  When damage would leave {it} with 0 Hit Points, it drops to 1 Hit Point if it succeeds on a Constitution saving
  throw. The DC is 5 plus the damage. Radiant damage and Critical Hits allow no such save.
Vampire Weakness: "{It} suffers from all of the following."
Water Breathing: "{It} breathes water alone."
Web Walker: Webs never hinder {it}'s movement, and it can locate every creature that touches a web that it is touching.
a creature saves: A creature that is hit must also save.
a humanoid saves: A Humanoid that is hit must also save.
against its grappled: with Advantage against a creature that it is grappling
against the wounded: with Advantage against a target that is missing any Hit Points
attack: "{It} makes {count} {action} attack."
attack and action: "{It} makes {count} {action} attack, and also uses {action2}."
attacks: "{It} makes {count} {action} attacks."
attacks and action: "{It} makes {count} {action} attacks, and also uses {action2}."
attacks and another: "{It} makes {count} {action} attacks, and also one {action2} attack."
attacks of two kinds: "{It} makes {count} attacks, each with {action} or {action2}."
attacks of two kinds or an action: "{It} makes {count} attacks, each with {action} or {action2}. It can replace one of them with {action3}."
attacks of two kinds or another: "{It} makes {count} attacks, each with {action} or {action2}. It can replace one of them with a {action3} attack."
attacks or a spell: "{It} makes {count} {action} attacks. It can replace one of them with Spellcasting to cast {spell}."
attacks or an action: "{It} makes {count} {action} attacks. It can replace one of them with {action2}."
attacks or another: "{It} makes {count} {action} attacks. It can replace one of them with a {action2} attack."
attacks, a breath or a spell: "{It} makes {count} {action} attacks. It can replace one of them with {action2} or Spellcasting to cast {spell}."
banishes:
  and the target vanishes to a harmless demiplane, where it has the Incapacitated condition. When {it}'s next turn starts,
  the target returns to an empty space that {it} picks within {feet} feet of itself.
blows away: and the target is shoved up to {feet} feet directly away from {it}.
breaks concentration: and until its next turn ends, the target's saves to keep Concentration have Disadvantage.
casts: "{It} casts {spell} with its usual spellcasting ability."
casts from its list: "{It} uses its Spellcasting to cast {spell}."
casts one of four: "{It} casts {spell}, {spell2}, {spell3}, or {spell4} with its usual spellcasting ability."
casts one of three: "{It} casts {spell}, {spell2}, or {spell3} with its usual spellcasting ability."
casts unaided: "{It} casts {spell}, and needs no components. Its spellcasting ability is {ability} (spell save DC {dc})."
casts without materials: "{It} casts {spell}, and needs no Material components. Its spellcasting ability is {ability} (spell save DC {dc})."
charge:
  If {it} moved {run}+ feet straight toward a {size} or smaller target just before this hit, the target takes an extra
  {damage} and also has the Prone condition.
charge knocks prone: If {it} moved 20+ feet straight toward a {size} or smaller target just before this hit, the target also has the Prone condition.
charms: The target has the Charmed condition until {it}'s next turn starts.
constricts: and the target has the Grappled condition (escape DC {dc}).
corrodes: and the target's AC is 2 lower until its next turn ends.
deafens: and the target has the Deafened condition until its next turn ends.
drains life: A creature's Hit Point maximum also decreases by the damage that it took.
emanation: each creature in a {feet}-foot Emanation around {it}
explodes: When {it} dies, it bursts.
freezes: and the target has a Speed of 0 until its next turn ends.
gaze: each creature in a {feet}-foot Cone ({it} too, if it sees itself reflected there)
giggles: The target subtracts {die} from each of its attack rolls and ability checks until its next turn ends.
grappled and restrained: The target has the Grappled condition (escape DC {dc}), and the Restrained condition while it is held.
grapples: A {size} or smaller target also has the Grappled condition (escape DC {dc}).
grapples and restrains with:
  A {size} or smaller target also has the Grappled condition (escape DC {dc}), which takes {limbs}, and
  the Restrained condition while it is held.
grapples with: A {size} or smaller target also has the Grappled condition (escape DC {dc}), which takes {limbs}.
halves speed: and the target moves at half Speed until its next turn ends.
heals from: Whenever {type} damage is dealt to {it}, it regains that many Hit Points.
holds in its jaws:
  A {size} or smaller target also has the Grappled condition (escape DC {dc}). While it is held, it has the
  Restrained condition, and {it}'s {action} can't target it.
ignites objects: A flammable object that it hits catches fire, unless someone wears or carries it.
knocks out:
  A target that this brings to 0 Hit Points is Stable. For 1 hour it has the Poisoned condition, and while Poisoned it
  also has the Paralyzed condition.
knocks prone: A {size} or smaller target also has the Prone condition.
lycanthropy:
  "The target is cursed. When it would next have 0 Hit Points, it turns into a **{beast}** with 10 Hit Points, which
  the GM controls. Success: This creature's curse can't affect the target for 24 hours."
more with advantage: plus {damage} if the attack was made with Advantage.
mummy rot:
  "A creature that is hit is cursed: it regains no Hit Points, {rest}, and every 24 hours its Hit Point maximum falls by
  {roll}. One that this attack brings to 0 Hit Points dies, crumbling to dust."
not yet weakened: each creature in a {feet}-foot Cone that this breath hasn't already weakened
one attack and another: "{It} makes two attacks: {count} with {action} and one with {action2}."
one helpless: one willing, Grappled, Incapacitated, or Restrained creature within {feet} feet
one in sight: one creature within {feet} feet and in {it}'s sight
one near: one creature within {feet} feet
one prone: one Prone creature within {feet} feet
one small enough in sight: one {size} or smaller creature within {feet} feet and in {it}'s sight
paralyzes: The target has the Paralyzed condition until its next turn ends.
paralyzes slowly:
  "First Failure: The target has the Incapacitated condition until its next turn ends, and then saves again.
  Second Failure: The target has the Paralyzed condition. It saves again whenever its turn ends, and a success ends the effect,
  which lasts 1 minute at most."
petrifies:
  "First Failure: The target has the Restrained condition. If it is still Restrained when its next turn ends, it saves
  again, and a success frees it. Second Failure: The target has the Petrified condition instead."
poisons and stops healing: and the target has the Poisoned condition until {it}'s next turn starts. It regains no Hit Points in that time.
poisons for a round: and the target has the Poisoned condition until {it}'s next turn starts.
poisons through its turn: and the target has the Poisoned condition until its next turn ends.
ram: or {damage} if {it} moved 20+ feet straight toward the target just before this hit.
repels: The target has the Prone condition after being thrown up to {feet} feet directly away from {it}.
scalds underwater: "Failure or Success: Water gives no Resistance to the Fire damage."
shoves: A {size} or smaller target is shoved up to {feet} feet directly away from {it}.
sleep:
  "The target has the Incapacitated condition until its next turn ends, and then saves again. Second Failure: The target has
  the Unconscious condition for {time}. Damage wakes it, as does an action by anyone within {feet} feet."
slows:
  Until its next turn ends, the target moves at half Speed, loses its Reactions, and must choose between an action and a
  Bonus Action.
spellcasting: "{It} casts one of these spells. Its spellcasting ability is {ability} (spell save DC {dc})."
spellcasting with attacks:
  "{It} casts one of these spells, and needs no Material components. Its spellcasting ability is
  {ability} (spell save DC {dc}, +{to_hit} to hit with spell attacks)."
spellcasting without materials: "{It} casts one of these spells, and needs no Material components. Its spellcasting ability is {ability} (spell save DC {dc})."
sphere: each creature in a {feet}-foot-radius Sphere around a point within {feet2} feet and in {it}'s sight
starts its turn near: any creature that begins its turn in a {feet}-foot Emanation around {it}
troll regeneration:
  "{It} regains {hit_points} Hit Points at the start of its turn. When it takes Acid or Fire damage, that stops
  for its next turn. It dies only when its turn starts at 0 Hit Points and it can't regenerate."
turns invisible: "{It} casts {spell} on itself, and needs no components. Its spellcasting ability is {ability}."
weakens:
  The target's D20 Tests that use Strength have Disadvantage, and each of its damage rolls is {roll} lower. It saves again
  whenever its turn ends, and a success ends the effect, which lasts 1 minute at most.
webs:
  The target has the Restrained condition for as long as the web holds. The web has AC 10, 5 Hit Points, Vulnerability to Fire
  damage, and Immunity to {immunities} damage.
were-forms: "{It} takes its true humanoid form, or that of {forms}. Only its size changes, and its equipment stays as it is."
