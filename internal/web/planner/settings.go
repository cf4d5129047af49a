package planner

import (
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/content/catalog"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// A choice is a key at the top of an expedition, with the values that its list offers.
type choice struct {
	Key, Label, Value string
	Options           []option
	isName            bool // its values are names, and never YAML
}

// An option's empty Value leaves the key out.
type option struct{ Value, Text string }

// asWritten stands for a value of the file's that no option has.
const asWritten = "/as written" // no saved file has a slash in its name

func (c choice) read(value string) (*yamltree.Node, error) {
	switch {
	case value == "":
		return nil, nil
	case c.isName || !strings.HasPrefix(value, "{"):
		return text("", value), nil
	}
	return yamltree.Parse(value, "")
}

func (t *trip) filesOf(kind store.Kind) (options []option) {
	for _, f := range store.OfKind(t.all, kind) {
		options = append(options, option{f.FileName(), f.Name})
	}
	return options
}

func (t *trip) settings() []choice {
	bases := []option{{"", "the usual one, or the ruleset's"}}
	for _, base := range catalog.All.Bases {
		bases = append(bases, option{base.ID, base.Name})
	}
	wandering := []option{{"", "none"}}
	for _, level := range []string{"1", "2", "3", "4", "6", "8"} {
		wandering = append(wandering, option{"{table: level " + level + "}", "the book's, for level " + level})
	}
	all := []choice{
		{Key: "party", Label: "Party", isName: true, Options: t.filesOf(store.Party)},
		{Key: "base", Label: "Base game", Options: bases},
		{
			Key: "include", Label: "House rules", isName: true,
			Options: append([]option{{"", "no saved ruleset"}}, t.filesOf(store.Ruleset)...),
		},
		{Key: "wandering", Label: "Wandering monsters", Options: wandering},
		{Key: "turn_back", Label: "It turns back", Options: []option{
			{"", "at half its hit points, or a death"},
			{"{hp: 75%, deaths: 1}", "at three quarters, or a death"},
			{"{hp: 25%, deaths: 2}", "at a quarter, or two deaths"},
			{"never", "never"},
		}},
		{Key: "avoid", Label: "It backs away from foes", Options: []option{
			{"", "never"}, {"100%", "with more hit dice than it has"}, {"50%", "with over half its hit dice"},
		}},
		{Key: "reaction", Label: "Reaction rolls", Options: []option{
			{"", "no: every meeting is a fight"}, {"true", "yes"},
		}},
	}
	for i := range all {
		all[i].choose(t.tree.Get(all[i].Key))
	}
	return all
}

// choose finds the option that the file has, or adds one for it.
func (c *choice) choose(written *yamltree.Node) {
	if written == nil {
		return
	}
	i := slices.IndexFunc(c.Options, func(o option) bool {
		offered, _ := c.read(o.Value) // they are built in
		return offered != nil && isAlike(offered, written)
	})
	if i >= 0 {
		c.Value = c.Options[i].Value
		return
	}
	own := option{asWritten, "as the file has it"}
	if written.Kind == yamltree.Scalar {
		own.Text = written.Text
	}
	c.Value, c.Options = asWritten, append([]option{own}, c.Options...)
}

func isAlike(a, b *yamltree.Node) bool {
	return strings.EqualFold(a.Text, b.Text) && slices.EqualFunc(a.Items, b.Items, func(a, b *yamltree.Node) bool {
		return a.Key == b.Key && isAlike(a, b)
	})
}
