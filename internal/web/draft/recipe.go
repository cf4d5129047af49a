package draft

import (
	"maps"
	"slices"

	"github.com/riposte/riposte/internal/input/link"
	"github.com/riposte/riposte/internal/output/post"
)

// Recipe says how to have this draft in another workshop, and what to do then.
func (d *Draft) Recipe(site, then string) post.Recipe {
	e, err := d.Resolve()
	if err == nil {
		if address, err := link.To(site, e, d.Seed()); err == nil {
			return post.Recipe{Link: address, Steps: then}
		}
	}
	needed, _ := d.Named() // with a mistake, it is as many as were read
	return post.Recipe{
		Steps: "Upload these files in Riposte under Saved, and open the fight. " + then,
		Files: append([]post.File{post.FileOf("fight.yaml", d.Text())}, PostedFiles(needed)...),
	}
}

// PostedFiles returns saved files as a post shows them.
func PostedFiles(texts map[string]string) (all []post.File) {
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		all = append(all, post.FileOf(name, texts[name]))
	}
	return all
}
