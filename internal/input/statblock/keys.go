package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/content/shared/trait"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// IsBlock reports whether a map of JSON or YAML has the keys of a stat block.
func IsBlock(n *yamltree.Node) bool {
	return n.Kind == yamltree.Map && slices.ContainsFunc(n.Items, func(item *yamltree.Node) bool {
		f, ok := fieldOf(item.Key)
		return ok && f.isCore() || labelKey(item.Key) == "wil"
	})
}

// InKeys makes an entry of a map of JSON or YAML. Keys that are not labels are named, and passed over.
func InKeys(n *yamltree.Node) *Entry {
	e := &Entry{Place: n.Place}
	var actions []feature
	var others []*yamltree.Node
	for _, item := range n.Items {
		switch key := labelKey(item.Key); {
		case strings.HasSuffix(item.Key, "-"): // it takes these away from the monster that it extends
			e.dropped = append(e.dropped, featuresIn(item)...)
		case key == "actions":
			actions = featuresIn(item)
		case key == traitsTitle && namesTraits(item):
			listed := names.Map(item.Each(), func(name *yamltree.Node) string { return name.Text })
			e.AddFeature(traitsTitle, strings.Join(listed, ", "))
		case key == traitsTitle || key == "reactions" || key == "spells" || key == "features":
			for _, t := range featuresIn(item) {
				e.AddFeature(t.title, t.text)
			}
		case key == "monster" && n.Get("name") != nil:
		case !IsLabel(item.Key):
			others = append(others, item)
		default:
			e.SetNode(item)
		}
	}
	e.takeOtherKeys(others)
	e.addActions(actions)
	return e
}

// namesTraits reports whether a value has only the names of traits. Obsidian has features under the same key.
func namesTraits(n *yamltree.Node) bool {
	return !slices.ContainsFunc(n.Each(), func(item *yamltree.Node) bool {
		changes, _ := trait.All().ParseChanges(item.Text)
		return changes == nil || n.Kind == yamltree.Map
	})
}

// SetNode gives an entry one key of a map.
func (e *Entry) SetNode(n *yamltree.Node) {
	f, ok := fieldOf(n.Key)
	nested := n.Kind == yamltree.Map ||
		slices.ContainsFunc(n.Items, func(item *yamltree.Node) bool { return item.Kind != yamltree.Scalar })
	texts := names.Map(n.Each(), func(item *yamltree.Node) string { return item.Text })
	switch {
	case !ok || f == ofSystem && !isSystem(n.Text):
	case f == unused:
		e.noteExperience(n.Key, n.Text)
	case nested && f == special:
		for _, t := range featuresIn(n) {
			e.AddFeature(pattern(`([a-z])([A-Z])`).ReplaceAllString(t.title, "$1 $2"), t.text)
		}
	case nested && f == saves && len(n.Items) == 5:
		e.values[saves] = fiveSavesIn(n)
	case nested && f == attacks && n.Kind == yamltree.List && !slices.ContainsFunc(n.Items, lacksDamage):
		e.set(f, n.Key, strings.Join(names.Map(n.Items, attackIn), ", "))
	case nested && printedIn(n) != nil:
		e.set(f, n.Key, strings.Join(printedIn(n), "\n"))
	case nested && f == attacks && n.Kind == yamltree.List && !slices.ContainsFunc(n.Items, lacksName):
		e.set(f, n.Key, strings.Join(names.Map(n.Items, attackIn), ", "))
	case nested && (f == alignment || f == size):
		e.Guess("its %s is not text, and is passed over", n.Key)
	case nested && f < special:
		e.Refuse(fmt.Errorf("%.40s must be text, as a book prints it, and not keys within keys", n.Key))
	case nested:
	case n.Kind == yamltree.List && f == armorClass && len(texts) == 1: // YAML takes [14] for a list
		e.set(f, n.Key, "["+texts[0]+"]")
	case f == description:
		for _, text := range texts {
			e.addProse(text)
		}
	default:
		if f == attacks && len(texts) > 1 {
			e.Guess("its list of attacks is taken as one routine")
		}
		e.set(f, n.Key, strings.Join(texts, "\n"))
	}
}

func isSystem(name string) bool {
	_, err := ParseSystem(name)
	return err == nil
}

func textAt(n *yamltree.Node, keys ...string) string {
	for _, key := range keys {
		if item := n.Get(key); item != nil && item.Text != "" {
			return item.Text
		}
	}
	return ""
}

func fiveSavesIn(n *yamltree.Node) string {
	return fmt.Sprintf("D%s W%s P%s B%s S%s", textAt(n, "death", "d"), textAt(n, "wands", "wand", "w"),
		textAt(n, "paralysis", "p"), textAt(n, "breath", "b"), textAt(n, "spells", "spell", "s"))
}

func lacksDamage(n *yamltree.Node) bool { return n.Get("damage") == nil }

func lacksName(n *yamltree.Node) bool { return textAt(n, "name", "type") == "" }

func attackIn(n *yamltree.Node) string {
	count, name := cmp.Or(textAt(n, "count", "number"), "1"), cmp.Or(textAt(n, "name", "type"), "attack")
	return strings.TrimSuffix(fmt.Sprintf("%s × %s (%s)", count, name, textAt(n, "damage")), " ()")
}

// printedIn returns the book's own words, where a program has kept them beside each value that it made of them.
func printedIn(n *yamltree.Node) (texts []string) {
	items := n.Items
	if n.Kind == yamltree.Map {
		items = []*yamltree.Node{n}
	}
	for _, item := range items {
		text := textAt(item, "raw", "text", "original")
		if text == "" {
			return nil
		}
		texts = append(texts, text)
	}
	return texts
}

func featuresIn(n *yamltree.Node) (features []feature) {
	for _, item := range n.Items {
		switch {
		case item.Kind == yamltree.Map:
			text := textAt(item, "desc", "description", "text", "prose")
			features = append(features, feature{textAt(item, "name", "title"), text})
		case item.Kind == yamltree.List && item.Key == "" && len(item.Items) == 2: // a title and its text
			features = append(features, feature{item.Items[0].Text, item.Items[1].Text})
		case item.Key != "":
			features = append(features, feature{item.Key, item.Text})
		default:
			features = append(features, featureOf(item.Text))
		}
	}
	if n.Kind == yamltree.Scalar && !isBlank(n.Text) {
		features = append(features, feature{n.Key, n.Text})
	}
	return features
}

// addActions takes the buttons of an Obsidian note. They repeat its attacks line, and less well, so they serve only
// where it has none.
func (e *Entry) addActions(actions []feature) {
	hasLine := !isBlank(e.values[attacks]) || !isBlank(e.values[damage])
	var made []string
	for _, action := range actions {
		text := pattern(`(?i)^.*\bto hit\b[,.:]? *`).ReplaceAllString(Clean(action.text), "")
		amount := find(text, `(?i)(?:^|\()(\d+d\d+(?: ?[+-] ?\d+\b)?(?: \+ [a-z ]+$)?)`)
		switch {
		case hasLine && text == "":
			e.Guess("an action has no damage, so the attack and damage lines are followed")
		case hasLine && (amount != "" || has(action.text, `(?i)to hit`)):
		case amount != "":
			made = append(made, fmt.Sprintf("%s (%s)", Clean(action.title), amount))
		default:
			e.AddFeature(action.title, action.text)
		}
	}
	if made != nil {
		e.values[attacks] = strings.Join(made, ", ")
	}
	if len(made) > 1 {
		e.Guess("its actions are taken as one routine")
	}
}

// BeVariant gives an entry that was made of n the name and the other keys of the monster that it is listed under.
func (e *Entry) BeVariant(n, owner *yamltree.Node) {
	shared := *owner
	shared.Items = slices.DeleteFunc(slices.Clone(owner.Items), func(item *yamltree.Node) bool {
		return item == n || slices.Contains(item.Items, n)
	})
	model := InKeys(&shared)
	kind := cmp.Or(textAt(n, "name", "type", "variant", "kind", "form", "age"), n.Key)
	switch {
	case slices.Contains(owner.Items, n) && n.Get("name") == nil || kind == "":
		e.Name = model.Name
	case mentions(strings.ToLower(kind), strings.ToLower(model.Name)) > 1:
		e.Name = kind
	default:
		e.Name = model.Name + " (" + kind + ")"
	}
	e.Inherit(model)
}
