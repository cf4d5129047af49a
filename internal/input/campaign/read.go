package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/setting"
	"github.com/riposte/riposte/internal/text/yamltree"
)

const (
	usualParty       = 6
	usualExpeditions = 200
	usualRooms       = 12
	mostTimes        = 100 // the usual gold or depth
)

// A reader holds what every level of one campaign shares.
type reader struct {
	*Campaign
	shared    *yamltree.Node // the keys of an expedition
	side      *yamltree.Node // the party's
	wandering *yamltree.Node // without its table
	changes   []resolved.Changes
}

// Resolve reads a campaign's tree, with the changes made. Paths in it are relative to dir.
func Resolve(written *yamltree.Node, dir files.Dir, changes []resolved.Changes) (*Campaign, error) {
	tree := written.Clone()
	others, err := resolved.ApplySets(tree, changes)
	if err != nil {
		return nil, err
	}
	text := func(key, value string) *yamltree.Node { return yamltree.NewText(tree.Place, key, value) }
	r := &reader{
		Campaign: &Campaign{
			Seats:       make([]string, usualParty),
			Expeditions: usualExpeditions,
			Rooms:       usualRooms,
			Depth:       1,
			Gold:        1,
			written:     written,
			dir:         dir,
			changes:     changes,
		},
		shared: yamltree.NewMap(tree.Place, "",
			text("reaction", "true"), text("evasion", "true"), text("avoid", "75%")),
		side: yamltree.NewMap(tree.Place, "party",
			text("members", "fighter"), yamltree.NewMap(tree.Place, "tactics", text("retreat", "50%"))),
		wandering: yamltree.NewMap(tree.Place, "wandering"),
		changes:   others,
	}
	if err := r.read(tree); err != nil {
		return nil, err
	}
	return r.Campaign, nil
}

func (r *reader) read(tree *yamltree.Node) error {
	var party, own *yamltree.Node
	fields := yamltree.Fields{
		"name":        yamltree.Text(&r.Name),
		"party":       yamltree.Keep(&party),
		"dungeon":     yamltree.Keep(&own),
		"expeditions": yamltree.Number(&r.Expeditions, 1, MaxExpeditions),
		"rooms":       r.readRooms,
		"gold":        yamltree.Parsed(&r.Gold, parseShare),
		"depth":       yamltree.Parsed(&r.Depth, parseShare),
		"tactics":     r.readTactics,
		"wandering":   r.readWandering,
		"play":        yamltree.Take(r.side.Put),
	}
	for _, key := range append(dungeon.SharedKeys(), "turn_back", "avoid", "reaction", "evasion") {
		fields[key] = yamltree.Take(r.shared.Put)
	}
	if err := tree.Read("a career", fields); err != nil {
		return err
	}
	r.Retreat = r.side.Get("tactics").Get("retreat").Text
	if err := r.readLevels(own); err != nil {
		return err
	}
	if party == nil {
		return nil
	}
	return party.Wrap(r.readParty(party))
}

func (r *reader) readRooms(n *yamltree.Node) error {
	if n.Kind == yamltree.List {
		return n.Errorf("this lists its rooms, so it is an expedition; in a career, rooms is how many there are")
	}
	return yamltree.Number(&r.Rooms, 1, MaxRooms)(n)
}

func (r *reader) readWandering(n *yamltree.Node) error {
	return n.Read("a career's wandering monsters", yamltree.Fields{
		"chance": yamltree.Take(r.wandering.Put),
		"every":  yamltree.Take(r.wandering.Put),
	})
}

func parseShare(key, text string) (float64, error) {
	share, err := setting.ParseAmount(key, text)
	if err != nil || !(share >= 0 && share <= mostTimes) {
		return 0, fmt.Errorf("%s is a share of the usual, from 0%% to %d%%, and not %.40q", key, 100*mostTimes, text)
	}
	return share, nil
}

func (r *reader) readTactics(n *yamltree.Node) error {
	if n.Kind != yamltree.Map {
		return n.Errorf("tactics must be keys with values, such as {retreat: never}")
	}
	for _, tactic := range n.Items {
		r.side.Get("tactics").Put(tactic)
	}
	return nil
}

// AnyClass stands for a class that is left to the scores.
const AnyClass = "any"

// readParty reads a number, or words such as "2 fighters, cleric, 3 any".
func (r *reader) readParty(n *yamltree.Node) error {
	r.Seats = nil
	for _, item := range n.Each() {
		words, err := item.Value()
		if err != nil {
			return err
		}
		if _, err := strconv.Atoi(words); err == nil {
			words += " " + AnyClass
		}
		for _, member := range resolved.MembersOf(words, item.Place) {
			if err := r.addSeats(member); err != nil {
				return err
			}
		}
	}
	if len(r.Seats) == 0 || len(r.Seats) > MaxParty {
		return fmt.Errorf("a career's party has from 1 to %d characters", MaxParty)
	}
	return nil
}

func (r *reader) addSeats(member *yamltree.Node) error {
	name := member.Items[0].Text
	count, err := setting.ParseNumber("the number of a class", cmp.Or(member.Get("count"), one).Text, 1, MaxParty)
	if err != nil {
		return err
	}
	seat := ""
	if names.Key(name) != AnyClass {
		class, err := r.Game().Class(name)
		if err != nil {
			return fmt.Errorf("a career's party is rolled, so it has only classes, as in 2 fighters, 3 any: %w", err)
		}
		seat = class.Name
	}
	r.Seats = append(r.Seats, slices.Repeat([]string{seat}, count)...)
	return nil
}

var one = &yamltree.Node{Text: "1"}
