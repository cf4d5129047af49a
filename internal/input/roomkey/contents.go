package roomkey

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/yamltree"
)

var (
	coins = lazy.MustCompile(`(?i)(?:\b(\d{1,3}|` + numberWords + `) (?:\pL+[ ,]+){1,4}?\(?(?:(each) )?(?:worth )?)?` +
		`(\d*d\d+ ?[x×]? ?|\d+[-–])?(\d[\d,]*)? ?` +
		`(?:([csegp])\.?p\b|(copper|silver|electrum|gold|platinum) (?:pieces|coins))\.?( each| apiece)?`)
	worth  = map[string]float64{"c": 0.01, "s": 0.1, "e": 0.5, "g": 1, "p": 5}
	apiece = lazy.MustCompile(`(?i)\b(?:each|apiece|per)\b`)
)

// takeGold returns what a passage's coins and valuables are worth.
func (p *passage) takeGold() int {
	gold := 0.0
	for i := range p.sentences {
		s := &p.sentences[i]
		for _, m := range coins.FindAllStringSubmatch(s.left, -1) {
			amount, err := strconv.ParseFloat(strings.ReplaceAll(m[4], ",", ""), 64)
			isEach := m[2]+m[7] != ""
			isUncounted := isEach && m[1] == "" || !isEach && apiece.MatchString(strings.Split(s.left, m[0])[0])
			if err != nil || m[3] != "" || isUncounted {
				continue // it is left as a doubt
			}
			if isEach {
				amount *= float64(numberOf(m[1]))
			}
			gold += amount * worth[strings.ToLower(m[5] + m[6])[:1]]
			s.use(m[0])
		}
	}
	return int(math.Round(min(gold, 1e9)))
}

var (
	trapWords = lazy.MustCompile(`(?i)\b(?:trap\w*|pits?|darts?|needles?|blades?|gas|fall\w*|collaps\w+|spikes?|` +
		`scyth\w+|tripwire|pressure plate|glyph)\b`)
	damage = lazy.MustCompile(`(?i)\b(` + diceWords + `)(?: (?:hit )?points? of| hp of| hp)? ` +
		`(?:\pL+ )?(?:damage|dmg)\b|\bdamage:? (` + diceWords + `)`)
	deadly     = lazy.MustCompile(`(?i)\bor (?:die|be killed)\b`)
	inSix      = lazy.MustCompile(`(?i)\b(\d{1,2})[- ]in[- ](\d{1,2})\b`)
	everyTurns = lazy.MustCompile(`(?i)\bevery (?:(\d{1,2}|other|` + numberWords + `) )?turns?\b`)
	save       = lazy.MustCompile(`(?i)\bsav(?:e|es|ing throw) (?:vs|versus|against) (?:dragon |magic )?` +
		`(poison|death|wand|paraly|petrif|breath|spell|magic)\w*`)
	everybody = lazy.MustCompile(`(?i)\b(?:every(?:one|body)|all (?:in|within|present|who)|anyone in)\b`)
	saveNames = map[string]string{
		"wand": "wands", "paraly": "paralysis", "petrif": "paralysis", "spell": "spells", "magic": "spells",
	}
)

// takeHazard returns the first trap that does harm, or nil.
func (p *passage) takeHazard() *yamltree.Node {
	if !trapWords.MatchString(p.name + " " + p.body) {
		return nil
	}
	at := slices.IndexFunc(p.sentences, func(s sentence) bool {
		return damage.MatchString(s.left) || deadly.MatchString(s.left)
	})
	if at < 0 {
		return nil
	}
	near := p.sentences[max(at-1, 0):min(at+2, len(p.sentences))]
	if !slices.ContainsFunc(near, func(s sentence) bool { return trapWords.MatchString(p.name + " " + s.whole) }) {
		return nil
	}
	harm := text("kills", "true")
	if m := damage.FindStringSubmatch(p.sentences[at].left); m != nil {
		rolled, err := dice.Parse(strings.ReplaceAll(m[1]+m[2], "–", "-"))
		if err != nil {
			return nil
		}
		harm = text("damage", rolled.String())
		p.sentences[at].use(m[0])
	} else {
		p.sentences[at].use(deadly.FindStringSubmatch(p.sentences[at].left)[0])
	}
	return p.hazardOf(harm, &p.sentences[at], near)
}

// hazardOf gives a trap the chance and the save of the sentences around it.
func (p *passage) hazardOf(harm *yamltree.Node, own *sentence, near []sentence) *yamltree.Node {
	hazard := yamltree.NewMap(fault.Place{}, "hazard", harm)
	for i := range near {
		s := &near[i]
		if m := inSix.FindStringSubmatch(s.left); m != nil && hazard.Get("chance") == nil &&
			numberOf(m[1]) <= numberOf(m[2]) && !noticing.MatchString(s.whole) {
			hazard.Put(text("chance", m[1]+"-in-"+m[2]))
			s.use(m[0])
		}
		if m := save.FindStringSubmatch(s.left); m != nil && hazard.Get("save") == nil {
			kind := strings.ToLower(m[1])
			hazard.Put(text("save", cmp.Or(saveNames[kind], kind)))
			if kind == "poison" {
				hazard.Put(text("kind", kind))
			}
			if harm.Key == "damage" && strings.Contains(s.whole, "half") {
				hazard.Put(text("half", "true"))
			}
			s.use(m[0])
		}
		s.left = saidOfTraps.ReplaceAllString(s.left, "")
	}
	if everybody.MatchString(own.whole) {
		hazard.Put(text("who", "all"))
	}
	if hazard.Get("chance") == nil {
		hazard.Put(text("chance", "2-in-6"))
		p.doubt("the trap has no chance given, so it is sprung 2 times in 6")
	}
	return hazard
}

var (
	noticing    = lazy.MustCompile(`(?i)\b(?:notic|spot|detect|find|search)`)
	saidOfTraps = lazy.MustCompile(`(?i)\b(?:trap\w*|poison\w*|half damage)\b`)
)
