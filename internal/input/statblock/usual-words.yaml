# The words in which books give monsters their powers. The keys are explained at the type wording.

# Swallowing, holding and trampling
- powers: [swallow]
  title: swallow(s|ing)?( whole)?
  text: swallow|natural|damage|-4 to hit
  called: swallow(s|ing)?( whole)?
  with: bite|maw|jaws
  settings:
    '(DICE) (?:points of |hp of )?(?:\w+ )?damage': {dice: $1}
    '(NUMBER) or more (?:than|above|over)': {natural: 21, by: $1}
    '(?:natural|roll of|on an?) (1[5-9]|20)\b': {natural: $1}
    'halfling-sized|small victim': {up_to: small}
    'with a dagger': {needs: a dagger}
    'death or be paraly': {paralyses: true}
    'inside belly has ac (\d)\b': {inner_ac: $1}
    'drown after (NUMBER) rounds': {drowns: $1}
- powers: [trample]
  title: trampl(e|es|ing)
  text: chance of trampling|human-sized or smaller
  with: trample
  needs_attack: true
  settings:
    '([1-4])-in-4': {in_four: $1}
    '\+(\d) to.hit': {bonus: $1}
- {title: charge, text: on all in the path, also: true, lacks: its charge at more than one foe}
- powers: [stampede]
  title: stampede
  text: 3-in-4|\+4 to.hit
  called: stampede
  settings:
    'herds of (NUMBER)': {herd: $1}
    '(DICE) damage': {dice: $1}
- powers: [{tentacles: {edge: false}}]
  title: severing tentacles
  text: or more damage
  settings:
    'inflict\w* (NUMBER) or more': {cut: $1}
    'cutting weapon': {edge: true}
    '\(8 small tentacles\) or 10 or more damage \(2 large': {number: 10, stout: 2}
- powers: [tentacles]
  title: constriction
  text: each constricting tentacle
  also: true
  settings:
    '-([1-9]) penalty to attacks': {penalty: $1}
- powers: [grab]
  title: grab
  text: sucker.*bitten automatically
  effect: grab
  parts: suckers
- powers: [surer sting]
  title: grab and sting
  text: sting attack, if a claw hits
  settings:
    '\+([1-9]) bonus': {bonus: $1}
- {powers: [sated], title: if victim dies, text: detaches .* digest}
- powers: [knockdown]
  title: tail|knock ?down
  text: 'knocks \w+ down: cannot attack'
  called: knock ?down
  with: tail
- powers: [engulfing]
  title: engulf
  text: save (vs|versus) death or fall prone
- powers: [stunning ram]
  title: ram
  text: stunned
  with: ram
  effect: stun
  first: true
  settings:
    'for (NUMBER) rounds': {rounds: $1}

# From the air, and in numbers
- powers: [swoop]
  title: swoop(s|ing)?
  text: double damage
  called: swoop(s|ing)?
  parts: carry prey
  settings:
    '^(?:giant hawk|small roc);.*carried away': {carries: small}
    '^(?:large )?roc;.*carried away': {carries: medium}
    '^giant roc;.*carried away': {carries: large}
- powers: [diving attack]
  title: div(e|ing) attack
  text: first attack
  called: div(e|ing) attack
  settings:
    '\+([1-9]) to.hit': {bonus: $1}
- powers: [attacks in packs]
  title: pack
  text: attacks as a pack
  blows: .* per pack
  settings:
    'group of ([2-9])': {size: $1}
- powers: [{attacks in packs: {fewer: false}}, bewildering]
  title: swarm
  text: 'swarm around a target|-2 to attack rolls and saves'
  blows: swarm
  effect: confusion
  settings:
    ': ([2-9]|[1-9]\d) \w+ can swarm': {size: $1}
- powers: [swarm]
  title: swarm attack
  text: automatically damages.*2hp if wearing armou?r, 4hp without
  blows: swarm
  parts: warding off
- {powers: [two foes at most], title: attack multiple opponents, text: up to 2 per round}
- {powers: [largest prey first], title: large prey, text: largest target first}

# Poisons, sprays and diseases
- powers: [dancing poison]
  title: poison
  text: or dance for DICE turns|-4 penalty
  effect: poison
  parts: onlookers|dancing
- powers: [lodged sting]
  title: lodged sting(er)?
  text: 1 damage per round
  called: lodged sting(er)?
  parts: die after attacking
- powers: [swooning bite]
  title: unconsciousness
  text: save (vs|versus) paralysis|1d4 hit points automatic
  called: unconsciousness
  parts: blood drain
  settings:
    'for (DICE) rounds': {rounds: $1}
- powers: [blinding]
  title: blinding spit
  text: blindness \(save (vs|versus) poison
  with: spit
  effect: blindness
  first: true
- powers: [blistering]
  title: oil spray
  text: 'blistering: -2 to attack'
  with: (oil )?spray
  effect: blistering
  lacks: curing its blisters
- powers: [foul spit]
  title: spit
  text: treated as ac 9.*unable to act
  with: spit
  effect: stench
  first: true
- powers: [stunning spray]
  title: irritant spray
  text: save (vs|versus) poison or stunned
  replaces: spray
- powers: [stench]
  title: (nauseating )?stench
  text: save (vs|versus) poison or suffer -2 to hit
  called: (nauseating )?stench
- powers: [spores]
  title: spore cloud
  text: 50% chance of attacking if touched
  called: spore cloud
  replaces: spores
  parts: choking
- powers: [rotting touch]
  title: disease|rot(ting)?
  text: rotting disease
  called: rot|rotting( (disease|touch))?|mummy rot
  effect: disease
- powers: [disease]
  title: disease
  text: chance of infecting|1-in-4 chance of being deadly|die in 1d6 days
  called: disease
  settings:
    '([1-9]|1\d)-in-20': {in_twenty: $1}
- powers: [lycanthropy]
  title: infection|lycanthropy
  text: contracts lycanthropy|full effect in DICE days
  called: lycanthropy
- powers: [strength drain]
  title: strength drain
  text: lose 1 str
  called: strength drain|drains? strength

# Oozes and metal
- powers: [sliming]
  title: consume flesh
  text: turned into green slime in a further 1d4 rounds
  called: consume flesh|turns? (flesh )?(in)?to (green )?slime
  parts: acid|removing
- powers: [{clinging acid: {eats: nothing}}]
  title: acid
  text: sticks to the victim
  settings:
    '(DICE) damage per round': {dice: $1}
    'destroys normal armou?r': {eats: any armour}
    'destroys cloth, leather': {eats: leather}
- {powers: [budding], title: division, text: each hit creates a 2hd pudding that does 1d8}
- {powers: [dividing], title: division, text: divide into 1d4\+1 2hd jellies}
- powers: [rusting]
  title: rust(s|ing)?
  text: to rust|10% chance per
  called: rust(s|ing)?( metal)?
- {powers: [absorbs metal], title: absorb metals, text: weapon may become stuck}

# Fire, cold and storms
- powers: [aura]
  title: (heat|fire|cold) aura
  text: damage per round
  replaces: \w+ aura
  settings:
    '(DICE) damage': {dice: $1}
    'within ([5-9]|[1-9]\d)''': {reach: $1}
    '; cold aura': {element: cold}
- powers: [flaming blood]
  title: flaming blood
  text: edged weapon
  settings:
    '(DICE) damage': {dice: $1}
- {powers: [flammable], title: flammable, text: -2 to saves against fire, called: flammable}
- {powers: [proof against the ordinary], title: fire immunity, text: unharmed by non-magical fire}
- {powers: [fear of fire], title: afraid of fire, text: flee fire, called: afraid of fire|fears? (of )?fire}
- powers: [{fear of fire: {effect: shaken}}]
  title: fear of fire
  text: morale 8 when attacked with fire
  morale: 10 \(8 fear of fire\)
  settings:
    'fire or acid': {acid: true}
- powers: [thunderbolts]
  title: lightning bolts?
  text: in a storm.*current hit point
  replaces: lightning bolt
  parts: summon storm
  settings:
    'every (NUMBER) rounds': {every: $1}
- {powers: [whirlwind], title: whirlwind, text: less than 2hd swept aside, called: whirlwind}
- powers: [extra damage]
  title: harm (flying creatures|creatures on the ground|cold-based creatures|creatures in water)
  text: extra
  settings:
    'extra (DICE)': {dice: $1}
    'harm flying': {to: fliers}
    'on the ground': {to: those on the ground}
    'cold-based': {to: creatures of cold}
    'in water': {to: those in water}
- powers: [{breath: {one_head: true}}]
  title: attack pattern
  text: 'head: 50% chance of breath'
  also: true
- powers: [{breath: {cloud: gas}}, {always saves: {versus: [fire, gas]}}]
  title: breath weapon
  text: cone of fire or cloud of chlorine gas
  also: true

# Gazes, songs and curses
- powers: [{petrifying gaze: {reach: 1000}}]
  title: petrification
  text: anyone who looks at
  also: true
- powers: [charming song]
  title: charm|song|(charming|alluring) song
  text: hears the song
  called: (charming|alluring) song|singing
  replaces: song
- powers: [{charm: {by: spell}}]
  title: charm(ing)?( (gaze|person))?
  text: save (vs|versus) spells
  called: charm(ing)? gaze
  replaces: gaze|magic|(group )?spell
  settings:
    'gaze': {by: gaze}
    '(?:at|with an?) (-[1-9])': {save: $1}
    '(NUMBER) times a day': {uses: $1}
    '(NUMBER) \w+ together': {together: $1}
    'vanishes inside': {by: magic, victim: stands aside}
- powers: [terror]
  title: paraly[sz]e with terror|terror
  text: paraly[sz]ed with terror
- powers: [ferocity]
  title: ferocity
  text: save (vs|versus) death or flee
  settings:
    'with (NUMBER) hd or less': {up_to: $1}
- {powers: [prank], title: curse, text: five \w+ can collectively curse.*comical, replaces: spell}
- powers: [curse]
  title: curse
  text: curse of the referee's choosing|-2 penalty to saves|-4 penalty to hit|by 50%
  settings:
    '([1-9]|1\d)-in-20': {in_twenty: $1}

# Help that is called for
- {powers: [{summoning: {monster: giant rat}}], of: wererat, title: summon animals, text: arrive in 1d4 rounds}
- {powers: [{summoning: {monster: wolf}}], of: werewolf, title: summon animals, text: arrive in 1d4 rounds}
- {powers: [{summoning: {monster: tiger}}], of: weretiger, title: summon animals, text: arrive in 1d4 rounds}
- {powers: [{summoning: {monster: black bear}}], of: werebear, title: summon animals, text: arrive in 1d4 rounds}
- {powers: [{summoning: {monster: boar}}], of: wereboar|swine, title: summon animals, text: arrive in 1d4 rounds}
- powers: [{summoning: {monster: dire wolf}}]
  title: summon beasts
  text: 'DICE( × 10)? (giant )?(rats|bats|wolves)'
  guess: of the beasts that it may summon, it calls dire wolves
  settings:
    '(DICE) dire wolves': {number: $1}
- powers: [{summoning: {monster: giant bass, number: 1, after: 0, only_in_water: true}}]
  title: summon giant bass
  text: one fish
- powers: [{summoning: {monster: animated tree, number: 2, after: 0}}]
  title: animates? trees
  text: animate 2 trees
  called: animates? trees
- powers: [shriek]
  title: shriek(ing)?
  text: lasts for 1d3 rounds.*50% chance.*arrive in 2d6 rounds

# Defences and weaknesses
- {powers: [blinking], title: blink(s|ing)?, text: teleport close|1d4 × 10, called: blink(s|ing)?}
- powers: [displacement]
  title: displacement
  text: to.hit
  called: displace(ment|d)
  settings:
    '-([1-9]) to.hit': {penalty: $1}
- powers: [save bonus]
  title: magic resistance|save bonus|saving throws?
  text: (to|on) (all saves|all saving throws|saves (vs|versus) spells)
  settings:
    '\+([1-9])': {bonus: $1}
    '(?:vs|versus) spells': {versus: spells}
- {powers: [half damage from silver], title: damage reduction, text: half damage from silver}
- {powers: [fear of wolfsbane], title: wolfsbane, text: save (vs|versus) poison or flee, called: wolfsbane}
- {powers: [turns to mist], title: at 0hp, text: gaseous form}
- powers: [beast forms]
  title: change form
  text: 'dire wolf: att 1 × bite \(2d4\)|giant bat: att 1 × bite \(1d4\)'
- powers: [banes of the vampire]
  title: vulnerabilities
  text: 'garlic|-4 to attacks'
  parts: destroying
  lacks: its blindness in continual light
- powers: [weakness in daylight]
  title: hates? the sun|(day|sun)?light sensitivity
  text: daylight|sunlight
  called: hates? the sun|(day|sun)?light sensitivity
  settings:
    '-([1-9]) to.hit': {penalty: $1}
- powers: [poor aim]
  title: attack penalty|poor aim
  text: all hit rolls|all attacks
  settings:
    '-([1-9]) penalty': {penalty: $1}
- powers: [{immunity: {to: light}}]
  title: echolocation
  text: unaffected by|-4 penalty
  lacks: its blindness in silence
- powers: [sleeping]
  title: sleeping
  text: \+2 bonus to hit
  settings:
    '([1-9]\d?|100)%': {percent: $1}

# Tempers, and places in the round
- {background: true, title: battle rage, text: in human form}
- powers: [battle rage]
  title: battle rage|berserk( rage)?
  text: to hit humans
  called: battle rage|berserk( rage)?
  settings:
    '\+([1-9]) to.hit': {bonus: $1}
- {powers: [first strike], title: initiative, text: win initiative in the round of their first attack\. \+1}
- powers: [stiff]
  title: initiative
  text: '-[1-9] penalty'
  settings:
    '-([1-9]) penalty': {penalty: $1}
- {powers: [late attack], title: speed, text: second attack at the end of each round}
- {powers: [flighty], title: flighty, text: check morale every round}
- {powers: [follows a leader], morale: '(5 \(7|6 \(8|7 \(9|8 \(10) (with|in sight of) (leader|king|chief).*'}
- powers: [strength in numbers]
  title: strength in numbers
  text: have morale 8|less than 50%
  morale: 6 \(8 in larger packs\)
  settings:
    'packs of ([2-9]) or more': {least: $1}
- {powers: [steadfast], title: morale, text: engaged in melee \(morale 12\), morale: \d+ \(12 in melee\)}
- {powers: [{steadfast: {once: it is in its lair}}], morale: \d+ \(12 in lair\)}
- powers: [{steadfast: {once: blood is drawn}}]
  title: morale|feeding frenzy
  text: blood.*(do not check morale|no morale checks)
- {powers: [escape], title: disappear, text: flee by}
- {powers: [{escape: {by: teleporting}}], title: teleport, text: once per day}
- {powers: [{escape: {by: joining its tree}}], title: meld with tree, text: disappear}
- {powers: [{escape: {by: ink, below: 0}}], title: ink cloud, text: when escaping, called: ink cloud}

# Who else may be met with it. They are no part of it, and fight if the encounter lists them.
- background: true
  title: >-
    (camp |clan |goblin |hobgoblin |orc )?(leaders?|chieftain|king)( and \w+)?|master|queen|guards|guardians|
    fleet commander|squire and retainers|caravan guards|guard (lieutenants|captain)|giant companions|wolf riders|
    footmen|cavalry|mounted|charmed victims|pack animals|mules|pets|males|females and young|
    lesser|intermediate|greater|power level|variants|larger individuals|gargantuan specimens|age|class
  text: .
# What it does to ships, and what takes longer than a fight.
- background: true
  title: squeeze|ram ships|attack ships|eat ships|crush boats|grab crew|noticing ship damage|ships and crew
  text: vessel|ship|boat|deck|leaks
  replaces: squeeze|ram
- {background: true, title: erode wood and metal|erosion|coffins|bound with tree|limited flight|honey, text: .}
- {background: true, title: unarmed combat, text: grappl|overbear}
# The ground here is a bare line, with no walls, channels or cover.
- background: true
  title: >-
    cling|seep|climbing|snow walk|desert travel|swimming|attacking in water|blocked by water|water-bound|gliding|
    lunge|leap|in restricted spaces|area|size|heads
# What happens before the fight, and so shows only in the encounter's surprise and distance.
- background: true
  title: >-
    ambush|trickery|disguise|camouflage|blend in with stone|mistaken for island|track and ambush|pinprick bite|
    alignment reaction|infravision|darkvision|tracking|scent|blood scent|sense of smell|smell metal|feeding frenzy
- {background: true, title: surprise, text: drops down on surprised}
- {background: true, title: sticky tongue, text: up to 5' away.*dragged to the mouth and bitten}
- {background: true, title: subduing, text: will surrender if reduced to 0hp}
- {background: true, title: attacks, text: as normal human|depend on form}
- {background: true, title: charge attacks, text: not possible}
- {background: true, title: melee, text: both rider and horse}
# Flavour
- background: true
  title: >-
    behaviou?r|pride|lairs?|lair treasure|treasure|hoard|languages?|communication|pursuit|train(ing|able)|taming|
    domestic|carry loads|carrying capacity|castle|(fortified )?camps|havens|ivory|eggs|horn|weapons|
    arms( \(\w+\))?|armou?r|aggressive|defensive|territorial|hates? [\w ]+|hateful|constructing|other materials|
    reversion|human form|shapechange|shape changing|tribal|traders|prisoners|wagons|mercenaries|mounts?|camp raids|
    favou?red prey|inquisitive|ill-tempered|water|glowing nodules|ravenous|rapacious|slow-witted|intolerant|holy war|
    if killed|bound servitor|volatile|embedded items|mines and machines|attack horses|defend nest|magical origins|
    man-eaters|amiable|underwater villages|tenacious|racial animosity|shy|bestow water breathing|gaining xp|sack|
    craven|treacherous|unpredictable|rattle|pranksters|peaceful grazers|distrust fire|empathy with maidens|
    for example|level and alignment|type and locomotion|diet|habitat|ecology|appearance|society|origins?|
    curious|nocturnal
