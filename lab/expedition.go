package lab

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/riposte/riposte/expedition"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/odds"
)

// SweepExpedition is Sweep for an expedition. A path is such as rooms.3.count or turn_back.hp; with none, the number of
// foes in the last room that has any is varied. The measure is any_lost, unless it is finished, turned_back, beaten,
// any_death or deaths.
func SweepExpedition(ctx context.Context, e *expedition.Expedition, opts SweepOptions) (*Curve, error) {
	s, err := newExpeditionSweeper(ctx, e, opts)
	if err != nil {
		return nil, err
	}
	return s.sweep(ctx, opts.Options)
}

// TuneExpedition is Tune for an expedition, with the options of SweepExpedition.
func TuneExpedition(ctx context.Context, e *expedition.Expedition, goal float64, opts SweepOptions) (*Tuning, error) {
	s, err := newExpeditionSweeper(ctx, e, opts)
	if err != nil {
		return nil, err
	}
	return s.tune(ctx, goal, opts.Options)
}

// VaryRoom returns the Vary that tries each number of the first foes in a room. Rooms are counted from 1.
func VaryRoom(e *expedition.Expedition, number int) (string, error) {
	rooms := dungeon.Of(e).Rooms
	if number < 1 || number > len(rooms) {
		return "", fault.Errorf("the rooms are from 1 to %d, so there is no room %d", len(rooms), number)
	}
	if rooms[number-1].Fight == nil {
		return "", fault.Errorf("room %d, %s, has no foes to count", number, rooms[number-1].Name)
	}
	count := rooms[number-1].Fight.Plan.Sides[dungeon.Foes].Members[0].Count
	stride := count/20 + 1
	return fmt.Sprintf("rooms.%d.count=%d..%d:%[2]d", number-1, stride, max(2*count, 20)), nil
}

type expeditionMeasurer struct {
	Measure
	read func(*expedition.Result) (float64, odds.Interval)
}

func expeditionMeasurers() (all []expeditionMeasurer) {
	type result = *expedition.Result
	add := func(id, name string, read func(result) (float64, odds.Interval)) {
		all = append(all, expeditionMeasurer{Measure{id, name, name, id != "deaths"}, read})
	}
	add("any_lost", "chance of losing a character", func(r result) (float64, odds.Interval) {
		return r.AnyLost, r.AnyLostCI
	})
	add("finished", "chance of finishing", func(r result) (float64, odds.Interval) { return r.Finished, r.FinishedCI })
	add("turned_back", "chance of turning back", func(r result) (float64, odds.Interval) {
		return r.TurnedBack, r.TurnedBackCI
	})
	add("beaten", "chance of being beaten", func(r result) (float64, odds.Interval) { return r.Beaten, r.BeatenCI })
	add("any_death", "chance of any death", func(r result) (float64, odds.Interval) { return r.AnyDeath, r.AnyDeathCI })
	add("deaths", "mean number of deaths", func(r result) (float64, odds.Interval) { return r.Deaths, r.DeathsCI })
	return all
}

func newExpeditionSweeper(ctx context.Context, e *expedition.Expedition, opts SweepOptions) (*sweeper, error) {
	d := dungeon.Of(e)
	for number := len(d.Rooms); number > 0 && len(opts.Vary) == 0; number-- {
		if vary, err := VaryRoom(e, number); err == nil {
			opts.Vary = []string{vary}
		}
	}
	if len(opts.Vary) == 0 {
		return nil, fault.Errorf("no room has foes to count, so say what to vary")
	}
	axes, err := parseAxes(opts.Vary, d.Camp.Ruleset, func(path string) string { return nameInDungeon(path, d) })
	m, measureErr := names.Pick("measure of an expedition", cmp.Or(opts.Measure, "any_lost"), expeditionMeasurers(),
		func(m expeditionMeasurer) string { return m.ID })
	if err := cmp.Or(err, measureErr, opts.Validate()); err != nil {
		return nil, err
	}
	c, forms, err := newCurve(ctx, m.Measure, axes, opts.Options, e.With)
	return &sweeper{c, func(ctx context.Context, indexes []int, opts odds.Options) error {
		results, _, err := expedition.Together(ctx, picked(forms, indexes), opts)
		for n, r := range results {
			value, ci := m.read(r)
			p := &c.Points[indexes[n]]
			p.Value, p.CI, p.Expedition = value, &ci, r
		}
		return err
	}}, err
}

var pathInRoom = lazy.MustCompile(`(?i)^rooms\.(\d{1,3})\.(?:foes\.(\d\d?)\.)?(.+)$`)

var dungeonPaths = map[string]string{
	"turn_back.hp":     "share of hit points for turning back",
	"turn_back.deaths": "number of deaths for turning back",
	"wandering.chance": "chance of a wandering monster",
	"wandering.every":  "number of turns between checks",
	"avoid":            "strength of foes to back away from",
}

func nameInDungeon(path string, d *dungeon.Dungeon) string {
	inWords := strings.NewReplacer(".", " ", "_", " ")
	m := pathInRoom.FindStringSubmatch(path)
	if m == nil {
		return cmp.Or(dungeonPaths[path], inWords.Replace(path))
	}
	room, _ := strconv.Atoi(m[1])   // they are digits
	member, _ := strconv.Atoi(m[2]) // and with none it is the first
	name := inWords.Replace(m[3])
	if room < len(d.Rooms) && d.Rooms[room].Fight != nil && (m[2] != "" || name == "count") {
		if foes := d.Rooms[room].Fight.Plan.Sides[dungeon.Foes].Members; member < len(foes) {
			name = strings.Replace(name, "count", "number", 1) + " of " + names.Plural(foes[member].Name)
		}
	}
	return fmt.Sprintf("%s in room %d", name, room+1)
}
