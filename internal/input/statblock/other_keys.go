package statblock

import (
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// keysOfPrograms are what programs keep beside a stat block, which say nothing of the monster.
const keysOfPrograms = `^(?:statblock|extends|image|img|portrait|token|source|page|tags|aliases|cssclass(?:es)?|id|` +
	`slug|` +
	`url|link|columns?\w*|forcecolumns|bestiary|export|render|dice|obsidian\w*|note|created|updated|modified|book)$`

const keysNotRead = "these of its keys are not read: "

// takeOtherKeys reads the keys that are not labels where they stand for one that is lacking, and names the rest.
func (e *Entry) takeOtherKeys(others []*yamltree.Node) {
	var unread, saveKeys []string
	for _, n := range others {
		label, _ := labelOf(n.Key)
		f, known := fieldOf(label)
		scores := names.Map(n.Items, func(item *yamltree.Node) string { return item.Text })
		switch key := labelKey(n.Key); {
		case key == "stats" && has(strings.Join(scores, " "), `^(?:[+-]?\d ){5}[+-]?\d$`):
			e.values[attributes] = strings.Join(scores, " ")
		case has(key, keysOfPrograms) || n.Text == "" && len(n.Items) == 0:
		case has(key, `^saves?(?:vs)?[a-z]{3,}$`) && has(n.Text, `^\d\d?$`):
			saveKeys = append(saveKeys, n.Key, n.Text)
		case has(key, `^fly(?:ing)?(?:speed|move\w*)?$`) && has(n.Text, `^[1-9]`):
			e.addAside("fly: " + n.Text)
		case has(key, `^(?:immunit|resistanc|vulnerabilit|weakness)(?:y|ies|e|es)?$`):
			listed := strings.Join(append(scores, n.Text), ", ")
			if key[0] == 'i' {
				listed = "immune to " + listed
			}
			e.AddFeature(n.Key, listed)
		case known && n.Kind == yamltree.Scalar && e.values[f] == "" && (f != monsterName || e.Name == ""):
			e.set(f, label, n.Text)
		default:
			unread = append(unread, n.Key)
		}
	}
	unread = append(unread, e.takeSaves(saveKeys)...)
	if unread != nil {
		e.Guess("%s%.200s", keysNotRead, strings.Join(unread, ", "))
	}
}

// savesByName are the five saves in their usual order, as the games call them.
var savesByName = []string{`death|doom|poison`, `wand|ray`, `paraly|petrif|hold|stone`, `breath|blast`, `spell|magic`}

// takeSaves reads keys such as save_wands, each followed by its value. It returns them if they are not the usual five.
func (e *Entry) takeSaves(pairs []string) (unread []string) {
	var five []string
	for _, name := range savesByName {
		for pair := range slices.Chunk(pairs, 2) {
			if has(strings.ToLower(pair[0]), name) {
				five = append(five, pair[1])
			}
		}
	}
	if len(five) == len(savesByName) && len(pairs) == 2*len(five) {
		e.values[saves] = strings.Join(five, " ")
		return nil
	}
	for pair := range slices.Chunk(pairs, 2) {
		unread = append(unread, pair[0])
	}
	return unread
}
