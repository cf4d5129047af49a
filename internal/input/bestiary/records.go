package bestiary

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// readJSON reads one JSON value, or one on each line.
func (c *Collection) readJSON(text, source string) error {
	lines := strings.Split(text, "\n")
	isObject := func(line string) bool { return strings.HasPrefix(line, "{") && json.Valid([]byte(line)) }
	if json.Valid([]byte(text)) || !slices.ContainsFunc(lines, isObject) {
		lines = []string{text}
	}
	found := false
	for i, line := range lines {
		if strings.TrimSpace(line) == "" {
			continue
		}
		tree, err := yamltree.ParseJSON(line, fault.Place{Source: source, Line: i + 1})
		c.skip("", err)
		if err == nil && len(lines) == 1 && isOtherDocument(tree) {
			return tree.Wrap(errNoActor)
		}
		found = err != nil || c.readTree(tree) || found
	}
	return noRecords(found, source)
}

func noRecords(found bool, source string) error {
	if found {
		return nil
	}
	return fault.Place{
		Source: source,
	}.Errorf("no stat block found. It needs Foundry actors, or keys such as name, ac, hd and attacks")
}

func (c *Collection) readYAML(text, source string) error {
	tree, err := yamltree.Parse(text, source)
	if err != nil {
		return err
	}
	if isOtherDocument(tree) {
		return tree.Wrap(errNoActor)
	}
	list := tree.Get("monsters")
	if list == nil || list.Kind != yamltree.List {
		return noRecords(c.readTree(tree), source)
	}
	for _, n := range list.Items {
		monsters, err := fromYAML(n, c.Monsters, c.System, n.Get("ac") != nil && n.Get("hd") != nil)
		c.Monsters = append(c.Monsters, monsters...)
		c.skip(at(n, "name").Text, err)
	}
	return nil
}

var variantsKey = lazy.MustCompile(`(?i)^(?:variants|sub-?types|types|kinds|forms|sizes|ages|stat_?blocks?|stats)$`)

// readTree finds actors and stat blocks at any depth. A block with no name has that of its key.
func (c *Collection) readTree(n *yamltree.Node) (found bool) { return c.readUnder(n, nil) }

// readUnder is readTree for what may be a variant of a named monster, which has the keys that its variants share.
func (c *Collection) readUnder(n, owner *yamltree.Node) (found bool) {
	switch {
	case isActor(n):
		c.addActor(n)
		return true
	case statblock.IsBlock(n):
		e := statblock.InKeys(n)
		e.Name = cmp.Or(e.Name, statblock.Clean(n.Key))
		if owner != nil {
			e.BeVariant(n, owner)
		}
		c.addEntries(e)
		return true
	case isOtherDocument(n):
		return false
	}
	if n.Kind == yamltree.Map && at(n, "name").Text != "" {
		owner = n
	} else if !variantsKey.MatchString(n.Key) {
		owner = nil
	}
	var others []*yamltree.Node
	for _, item := range n.Items {
		switch {
		case item.Kind == yamltree.Scalar && statblock.LooksLikeBlock(strings.ReplaceAll(item.Text, "\n", " ")):
			found = c.readBlockText(item, n) || found
		case c.readUnder(item, owner):
			found = true
		case item.Kind == yamltree.Map && !strings.HasPrefix(item.Key, "_"):
			others = append(others, item)
		}
	}
	if len(n.Items) > 2*len(others) && found && owner != n { // most of its neighbours are monsters
		for _, item := range others {
			name := cmp.Or(at(item, "name").Text, item.Key)
			c.skip(name, item.Errorf("%.60s: it has no armour class (AC) or hit dice (HD)", cmp.Or(name, "an entry")))
		}
	}
	return found
}

// readBlockText reads a value that is a whole stat block in words.
func (c *Collection) readBlockText(value, parent *yamltree.Node) bool {
	entries, _ := statblock.InText(value.Text, value.Place) // other text is no fault
	for _, e := range entries {
		e.Name = cmp.Or(e.Name, at(parent, "name").Text, value.Key)
	}
	c.addEntries(entries...)
	return entries != nil
}

// at follows keys down a tree. What is not there is an empty value.
func at(n *yamltree.Node, path ...string) *yamltree.Node {
	for _, key := range path {
		i := slices.IndexFunc(n.Items, func(item *yamltree.Node) bool { return item.Key == key })
		if i < 0 {
			return &yamltree.Node{Place: n.Place}
		}
		n = n.Items[i]
	}
	return n
}
