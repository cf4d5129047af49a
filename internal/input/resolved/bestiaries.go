package resolved

import (
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// chooseSystem takes the last word on what game the stat blocks are from, and on what their columns hold.
func (r *reader) chooseSystem(written *yamltree.Node, changes []Changes) (err error) {
	if written != nil {
		r.bestiary.System, err = statblock.ParseSystem(written.Text)
		err = written.Wrap(err)
	}
	for _, c := range changes {
		if c.Columns != nil && err == nil {
			r.bestiary.Columns, err = statblock.ParseColumns(c.Columns)
		}
		if c.System != "" && err == nil {
			r.bestiary.System, err = statblock.ParseSystem(c.System)
		}
	}
	return err
}

func (r *reader) addOwnBestiaries(source files.Source, changes []Changes) error {
	for _, c := range changes {
		for _, path := range c.Bestiary {
			if err := r.bestiary.AddFrom(source, path); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reader) addBestiaries(n *yamltree.Node, dir files.Dir) error {
	if len(n.Each()) > maxBestiaries {
		return n.Errorf("bestiary lists at most %d; name their folder", maxBestiaries)
	}
	for _, item := range n.Each() {
		path, err := item.Value()
		if err != nil {
			return err
		}
		if err := r.bestiary.AddFrom(dir.Source, dir.Join(path)); err != nil {
			return err
		}
	}
	return nil
}
