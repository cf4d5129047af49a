package statblock

// The unarmoured are AC 9 in every game, and an attack bonus of 0 is THAC0 19. The scales below follow from that.

// spelt is a rewrite of running text.
func spelt(from, to string) rewrite { return rewrite{from: from, to: to} }

// afterStop begins a value of a block that is printed on a line.
const afterStop = `((?:^|[\n,;|.:(\x01])\s*)`

// turnedRound puts a label ahead of its number, as in "2 Hit Dice" or "9hp".
func turnedRound(labels string) rewrite {
	return spelt(afterStop+`(\d[\d+/½-]*)(\s?)(`+labels+`)\b`, "$1$4$3$2")
}

// notations holds every system. Those with signs are tried in this order, and then the clues of Entry.evidence.
var notations = []*notation{
	{system: OSE, title: "Old-School Essentials", aliases: []string{"bx", "becmi", "oldschoolessentials"}},
	{system: LabyrinthLord, title: "Labyrinth Lord", aliases: []string{"ll"}},
	{system: SwordsWizardry, title: "Swords & Wizardry", aliases: []string{"sw", "swordsandwizardry"},
		singleSave: true},
	{system: BasicFantasy, title: "Basic Fantasy", aliases: []string{"bf", "bfrpg"}},
	{system: OSRIC, title: "OSRIC"},
	{system: ADnD, title: "AD&D", aliases: []string{"1e", "2e", "add"}},
	{system: Dolmenwood, title: "Dolmenwood"},
	{system: Arena, title: "Arena"},
	{
		system: DCC, title: "Dungeon Crawl Classics", aliases: []string{"dungeoncrawlclassics", "mcc"},
		printed: `\bFort\s[+-]\d|\bAct:?\s\d?d\d\d`,
		spellings: []rewrite{
			spelt(`\bInit:?(\s(?:[+-]|\d|always))`, "Initiative Modifier:$1"),
			spelt(`\bAct:?(\s(?:\d*d\d|special))`, "Action Dice:$1"),
			spelt(`([;\n]\s*)SP:?(\s)`, "${1}Special:$2"),
			spelt(`([;\n]\s*)Crit:?(\s)`, "${1}Critical Table:$2"),
			spelt(`\b(Atk|SV)(\s)`, "$1:$2"),
			spelt(`\((?i:dmg)(\s)`, "($1"),
			spelt(`\):(\sAC\b)`, ");$1"),
		},
		signs: []sign{
			{label: "actiondice", what: "action dice"},
			{field: saves, form: `(?i)^fort\w* [+-]`, what: "three saves"},
		},
		armour: scale{19, -1}, pace: 4, onlyHP: true,
		rewrites: []rewrite{
			{saves, `(?i)^fort.*`, "", "its saves, $old, do not carry over"},
			{attacks, `(?i) (?:missile fire|missile|ranged) \( ?([^()]*)\)`, " ($1, range 100')", ""},
			{attacks, `(?i)(range \d[^()]*), range 100'`, "$1", ""},
			{attacks, `\( `, "(", ""},
		},
	},
	{
		system: Shadowdark, title: "Shadowdark", aliases: []string{"sd"},
		printed: `\bMV:?\s(?i:close|near|double|far)|\bCh:?\s[+-]\d`,
		spellings: []rewrite{
			spelt(`\bS:?(\s[+-]?\d+),?\s*D:?(\s[+-]?\d+),?\s*C:?(\s[+-]?\d+),?\s*I:?(\s[+-]?\d+),?\s*W:?(\s[+-]?\d+),?`+
				`\s*(?:Ch|CH|X):?(\s[+-]?\d+)`, "Ability Modifiers:$1$2$3$4$5$6"),
			spelt(`\bLV:?(\s\d)`, "Level$1"),
			spelt(`\bMV(\s(?i:close|near|double|far|none))`, "MV:$1"),
		},
		signs: []sign{
			{field: movement, form: `(?i)^(?:close|near|double near|far)\b`, what: "movement"},
			{label: "abilitymodifiers", what: "ability modifiers"},
			{field: layout, form: `(?i)shadowdark`, what: "layout"},
			{field: attacks, form: `^\d+ [a-z ]+(?:\((?:close|near|far)[a-z/]*\) )?[+-]\d+ \(\d`, label: "level",
				what: "attacks"},
		},
		armour: scale{19, -1},
		// Morale is a Wisdom check against 15.
		nerve: nerve{attributes, `^(?:\S+ ){4}([+-]?\d+)`, true, scale{30, 5}, "Wisdom modifier"},
		rewrites: []rewrite{
			{level, `^0$`, "1/2", ""},
			{movement, `(?i)^double near`, "180'", "a move of $old is taken as 180' a turn"},
			{movement, `(?i)^near`, "120'", ""},
			{movement, `(?i)^far`, "240'", "a move of $old is taken as 240' a turn"},
			{movement, `(?i)^close`, "30'", "a move of $old is taken as 30' a turn"},
			{movement, `(?i)^(\d+') \([^)]*\bfly[^)]*\)`, "$1 flying", ""},
			{attacks, `(?i) \((?:near/ ?)?far\)( [+-]\d+ \([^()]*)\)`, "$1, range 120')", ""},
			{attacks, `(?i) \((?:close|near|far|double near|[/ ])+\)`, "", ""},
		},
	},
	{
		system: WWN, title: "Worlds Without Number", aliases: []string{"worldswithoutnumber", "swn"},
		printed: `\bShock:?\s(?:\d+ ?/|None|Wpn)|\bInst\.?:?\s\d`,
		spellings: []rewrite{
			spelt(`\bShock:?(\s(?:\d+|Wpn\S*) ?/ ?)(?:AC ?)?`, "Shock Damage:$1"),
			spelt(`\bShock:?(\s(?:None|Wpn|-))`, "Shock Damage:$1"),
			spelt(`\bInst(?:inct|\.)?:?(\s\d)`, "Instinct Score:$1"),
			spelt(`\bSkills?:?(\s\+\d)`, "Skill Bonus:$1"),
			spelt(`\bDmg\.?(\sWpn)`, "Dmg:$1"),
		},
		signs:  []sign{{label: "shockdamage", what: "Shock"}, {label: "instinctscore", what: "Instinct"}},
		armour: scale{19, -1}, pace: 4, singleSave: true,
		rewrites: []rewrite{
			{armorClass, `^(\d+)a$`, "$1", ""},
			{damage, `(?i)^wpn`, "by weapon", ""},
		},
	},
	{
		system: Cairn, title: "Cairn or Into the Odd", aliases: []string{"intotheodd", "ito", "electricbastionland"},
		printed: `\b(?:WIL|Wil):? ?\d|\d ?WIL\b|\bCHA \d+, \d+ ?hp|` +
			`\d ?HP,? +(?:\d Armou?r|\d+ (?:STR|DEX)|[a-z][a-z ]+\(d\d)`,
		tally: tally{
			words:  []string{"hp", "armou?r", "str", "dex", "wil|will|cha"},
			usual:  []string{"", "0", "10", "10", "10"},
			layout: "Hit Protection %s, Armor Value %s, STR DEX WIL: %s %s %s",
		},
		signs:  []sign{{label: "strdexwil", what: "Willpower"}},
		armour: scale{9, -2}, onlyHP: true,
		// Morale is a save on a d20, at or under Willpower.
		nerve: nerve{attributes, `(\d+)$`, true, scale{0, 5}, "Willpower"},
		rewrites: []rewrite{
			{armorClass, `^$`, "0", ""},
			{attacks, `(?i)^no attacks?$`, "none", ""},
			{attacks, `^$`, "unarmed blow (d4)", "it has no attacks, so it strikes unarmed for 1d4"},
			{attacks, `(?i)\b1?d(?:(4) ?\+ ?1?d4|(6) ?\+ ?1?d6|(8) ?\+ ?1?d8|(10) ?\+ ?1?d10|(12) ?\+ ?1?d12)\b`,
				"2d$1$2$3$4${5}kh1", ""},
			{attacks, `\),? (detachment)$`, " + $1)", ""},
			{attacks, `\),? (?:or |and |& |then )?([\pL\d])`, ") or $1", ""},
		},
		guesses: []string{"its attacks roll to hit, which in its own game they do not, and it falls at 0 hit points, " +
			"with no loss of Strength"},
		listsDescription: true,
	},
	{
		system: Knave, title: "Knave",
		printed: `\bMRL:?\s\d|\bArmou?r [Dd]efen[cs]e:?\s\d`,
		spellings: []rewrite{
			spelt(`\bMRL:?(\s)`, "Morale Rating:$1"),
			spelt(`\bMOV:?(\s)`, "Move:$1"),
			spelt(`\bATK(\s)`, "ATK:$1"),
		},
		signs:  []sign{{label: "moralerating", what: "labels"}, {label: "armordefense", what: "armour defence"}},
		armour: scale{20, -1}, pace: 3,
		rewrites: []rewrite{{level, `^0$`, "1/2", ""}},
	},
	{
		system: LotFP, title: "Lamentations of the Flame Princess",
		aliases: []string{"lamentations", "lamentationsoftheflameprincess"},
		printed: `\bArmou?r:?\s(?:\d\d\b|as\s)[^.]{0,80}(?:\bMove|\bHit\sDi|\bHD\b|\bLevel\b)`,
		spellings: []rewrite{
			spelt(afterStop+`Armou?r:?(\s(?:\d\d\b|as\s))`, "${1}Armor Value:$2"),
			spelt(`(Armor Value:[^.]{0,80},\s)(\d+)(?:st|nd|rd|th)(\s)[Ll]evel(\s[A-Z][\w-]+)`, "${1}Hit Dice:$4$3$2"),
			turnedRound(`Hit\sDi[c]?e|HD|hp|Level`),
		},
		signs:  []sign{{label: "armorvalue", field: armorClass, form: `^(?:[12]\d|as )`, what: "Armor"}},
		armour: scale{21, -1},
		rewrites: []rewrite{
			{armorClass, `(?i)^as unarmou?red`, "12", ""},
			{armorClass, `(?i)^as leather`, "14", ""},
			{armorClass, `(?i)^as chain(?: ?mail)?`, "16", ""},
			{armorClass, `(?i)^as plate(?: ?mail)?`, "18", ""},
			{level, `^0$`, "1/2", ""},
			{hitDice, `(?i)^specialist`, "thief", "a specialist is taken as a thief"},
			{attacks, `(?i)(?: attacks?)?(?: (?:for|doing|dealing|at))? (\d*d\d+(?:[+-]\d+)?)(?: damage)?(?: each)?`,
				" $1", ""},
		},
	},
	{
		system: Hyperborea, title: "Hyperborea", aliases: []string{"ash", "assh"},
		printed: `#A:?\s\d`,
		spellings: []rewrite{
			spelt(`#A:?(\s\d)`, "Attack Rate:$1"),
			spelt(`#E:?(\s\d)`, "Number Appearing:$1"),
			spelt(`([;|]\s*)DX:?(\s\d)`, "${1}Dexterity Score:$2"),
			spelt(`([;|]\s*)TC:?(\s)`, "${1}Treasure Class:$2"),
			spelt(`([;|]\s*)FA:?(\s\d)`, "${1}Fighting Ability:$2"),
			spelt(`([;|]\s*)CA:?(\s\d)`, "${1}Casting Ability:$2"),
			spelt(`([;|]\s*)DR:?(\s\d)`, "${1}Damage Reduction:$2"),
		},
		signs: []sign{
			{label: "attackrate", field: attacks, form: `^\d+/\d`, what: "attack rate"},
			{label: "fightingability", what: "fighting ability"},
			{label: "dexterityscore", what: "labels"},
			{label: "treasureclass", field: saves, form: `^\d+\b`, what: "treasure class"},
		},
		pace: 3, singleSave: true,
		rewrites: []rewrite{
			{attacks, `\b(\d+)/1\b`, "$1", ""},
			{attacks, `^(\d+/\d+) \(([^()]*)\)$`, "$1 $2", ""},
			{attacks, `\) or (\d+) \(([^()]*)\)`, " or $1 $2)", ""},
		},
	},
	{
		system: ACKS, title: "Adventurer Conqueror King", aliases: []string{"adventurerconquerorking"},
		signs: []sign{
			{label: "dungeonenc", what: "labels"},
			{label: "wildernessenc", what: "labels"},
			{label: "attackthrow", what: "attack throw"},
			{field: attacks, form: `\b\d\d?\+(?:$|[,;)])`, label: "ml", what: "attack throw"},
			{field: morale, form: `^[+-][0-6]$`, label: "save", what: "morale"},
			{field: morale, form: `^[+-][0-6]$`, label: "sv", what: "morale"},
		},
		armour: scale{9, -1},
		nerve:  nerve{morale, `^[+-]?[0-6]\b`, false, scale{8, 1}, "morale modifier"},
	},
	{system: Riposte},
}
