package dungeon

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/setting"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// UsualTurns is one to get to a room, and one for whatever is there.
const UsualTurns = 2

func (r *reader) readRoom(n *yamltree.Node, room *Room) error {
	var foes, file, count *yamltree.Node
	keys := yamltree.NewMap(n.Place, "")
	meeting := &Meeting{Reaction: r.reaction, Avoid: r.Avoid}
	if n.Get("rest") != nil {
		room.Turns, room.Name = 0, "Rest"
	}
	fields := yamltree.Fields{
		"name":      yamltree.Text(&room.Name),
		"turns":     yamltree.Number(&room.Turns, 0, MaxTurns),
		"foes":      yamltree.Keep(&foes),
		"count":     yamltree.Keep(&count),
		"encounter": yamltree.Keep(&file),
		"chance":    yamltree.Parsed(&room.Chance, parseChance),
		"reaction":  yamltree.Parsed(&meeting.Reaction, setting.ParseFlag),
		"evasion":   yamltree.Parsed(&meeting.Evasion, setting.ParseFlag),
		"avoid":     yamltree.Parsed(&meeting.Avoid, parseAvoid),
		"treasure":  yamltree.Parsed(&room.Treasure, ParseGold),
		"rest":      yamltree.Parsed(&room.Rest, parseRest),
		"hazard":    func(n *yamltree.Node) (err error) { room.Hazard, err = readHazard(n); return err },
	}
	for _, key := range resolved.EncounterKeys() {
		if key != "sides" {
			fields[key] = keepIn(keys)
		}
	}
	if err := n.Read("a room", fields); err != nil {
		return err
	}
	switch {
	case foes != nil && file != nil:
		return errors.New("a room has foes or an encounter, and not both")
	case file != nil:
		own, side, err := r.fromFile(file)
		if err != nil {
			return err
		}
		keys, foes = merged(own, keys), side
	case foes == nil && len(keys.Items) > 0:
		return keys.Items[0].Errorf("%s is for a fight, and this room has no foes", keys.Items[0].Key)
	case foes == nil && count != nil:
		return count.Errorf("count is that of the foes, and this room has none")
	case foes == nil && n.Get("chance") != nil:
		return n.Get("chance").Errorf("chance is that of the foes being there, and this room has none; " +
			"a hazard's chance goes within the hazard")
	case foes == nil:
		return nil
	}
	room.Fight = meeting
	side := sideOf(foes)
	if count != nil {
		recount(side, count)
	}
	return r.meet(meeting, keys, side)
}

// recount gives the first of a side's members another count.
func recount(side, count *yamltree.Node) {
	members := membersIn(side.Get("members"))
	if len(members) > 0 {
		members[0] = members[0].Clone()
		members[0].Put(count)
		side.Put(yamltree.NewList(side.Place, "members", members...))
	}
}

func (r *reader) meet(m *Meeting, keys, foes *yamltree.Node) (err error) {
	if m.Encounter, err = r.encounter(keys, foes); err == nil {
		r.note(m.Encounter)
	}
	return err
}

var soManyIn = lazy.MustCompile(`(?i)^(\d{1,3})[-– ]*(?:in|/)[-– ]*(\d{1,3})$`)

// parseChance reads 2-in-6, 50% or 0.5.
func parseChance(key, text string) (chance float64, err error) {
	if m := soManyIn.FindStringSubmatch(text); m != nil {
		ways, _ := strconv.ParseFloat(m[1], 64) // they are digits
		all, _ := strconv.ParseFloat(m[2], 64)
		chance = ways / all
	} else {
		chance, err = setting.ParseAmount(key, text)
	}
	if err != nil || !(chance >= 0 && chance <= 1) {
		return 0, fmt.Errorf("%s is from 0%% to 100%%, written as 50%% or 2-in-6, and not %.40q", key, text)
	}
	return chance, nil
}

func parseAvoid(key, text string) (float64, error) {
	const most = 100
	if strings.EqualFold(text, "never") {
		return 0, nil
	}
	share, err := setting.ParseAmount(key, text)
	if err != nil || !(share > 0 && share <= most) {
		return 0, fmt.Errorf("%s is never, or a share of the party's hit dice such as 75%%, and not %.40q", key, text)
	}
	return share, nil
}

var goldMark = lazy.MustCompile(`(?i),|\s*gp$`)

const mostGold = 1_000_000_000

// ParseGold reads gold pieces, or dice of them.
func ParseGold(key, text string) (*dice.Expr, error) {
	plain := goldMark.ReplaceAllString(text, "")
	if gold, err := strconv.Atoi(plain); err == nil && gold >= 0 && gold <= mostGold {
		return dice.New(0, 0, gold), nil
	}
	gold, err := dice.Parse(plain)
	if err != nil || gold.Min() < 0 {
		return nil, fmt.Errorf("%s is gold pieces, such as 400 or 2d6x100, and not %.40q", key, text)
	}
	return gold, nil
}

var restForm = lazy.MustCompile(`(?i)^(?:(\d{1,4})\s*|an?\s+)?(night|day|week)s?$`)

func parseRest(key, text string) (*Rest, error) {
	m := restForm.FindStringSubmatch(text)
	if m == nil {
		return nil, fmt.Errorf("%s is night, day, or so many days or weeks, and not %.40q", key, text)
	}
	count, err := strconv.Atoi(m[1])
	if err != nil {
		count = 1
	}
	days := map[string]int{"night": count - 1, "day": count, "week": 7 * count}[strings.ToLower(m[2])]
	if count < 1 || days > MaxRestDays {
		return nil, fmt.Errorf("a rest is from a night to %d days", MaxRestDays)
	}
	return &Rest{Days: days}, nil
}

func readHazard(n *yamltree.Node) (*Hazard, error) {
	h := &Hazard{Chance: 1}
	var kills bool
	var whom string
	err := n.Read("a hazard", yamltree.Fields{
		"chance": yamltree.Parsed(&h.Chance, parseChance),
		"damage": yamltree.Parsed(&h.Damage, func(_, text string) (*dice.Expr, error) { return dice.Parse(text) }),
		"kills":  yamltree.Parsed(&kills, setting.ParseFlag),
		"who":    yamltree.OneOf(&whom, "one", "all"),
		"half":   yamltree.Parsed(&h.Half, setting.ParseFlag),
		"save":   yamltree.Parsed(&h.Save, parseSave),
		"kind": yamltree.Parsed(&h.Kind, func(_, text string) (sheet.Hazard, error) {
			i, err := names.Find("kind of harm", text, sheet.HazardNames)
			return 1 << max(i, 0), err
		}),
	})
	h.Everybody = whom == "all"
	switch {
	case err != nil:
		return nil, err
	case kills == (h.Damage != nil):
		return nil, errors.New("a hazard has damage, such as 1d6, or else kills: true")
	case h.Half && (h.Save == nil || kills):
		return nil, errors.New("half needs damage, and a save that halves it")
	}
	return h, nil
}

func parseSave(_, text string) (*sheet.SaveKind, error) {
	if strings.EqualFold(text, "poison") {
		return new(sheet.SaveDeath), nil
	}
	i, err := names.Find("save", text, sheet.SaveNames)
	return new(sheet.SaveKind(i)), err
}
