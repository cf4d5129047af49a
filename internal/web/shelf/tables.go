package shelf

import (
	"slices"
	"sync"

	"github.com/riposte/riposte/internal/content/catalog"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/input/spreadsheet"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/ruleset/rule"
	"github.com/riposte/riposte/internal/ruleset/tabular"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
)

// A BuiltInTable is a table that ships, with where it is found.
type BuiltInTable struct {
	tabular.Table
	Base *rule.Base
	Rule *rule.Record // the house rule that must be on, if any
}

// BuiltInTables returns each base's tables by the book, and then those that each house rule adds to it.
var BuiltInTables = sync.OnceValue(func() (all []BuiltInTable) {
	for _, base := range catalog.All.Bases {
		book, _ := resolved.Ruleset(resolved.Changes{Base: base.ID}) // a base alone has no mistake
		for _, t := range report.Lookups(book) {
			all = append(all, BuiltInTable{t, base, nil})
		}
		for _, r := range catalog.All.Records(base) {
			if r.Tables != nil && !book.Has(r.ID) {
				all = append(all, tablesOfRule(base, r)...)
			}
		}
	}
	return all
})

func tablesOfRule(base *rule.Base, r *rule.Record) (all []BuiltInTable) {
	set, err := resolved.Ruleset(resolved.Changes{Base: base.ID, Rules: []string{r.ID}})
	if err != nil { // the rule is not for this base
		return nil
	}
	use, _ := set.Use(r.ID)
	for _, t := range r.Tables(use) {
		all = append(all, BuiltInTable{t, base, r})
	}
	return all
}

// headerOf returns a sheet's headings, below any title.
func headerOf(name, text string) (header spreadsheet.Line, err error) {
	lines, _ := spreadsheet.ReadCSV(text, "") // reading it as monsters tells of a mistake
	at := slices.IndexFunc(lines, func(line spreadsheet.Line) bool { return line.Filled() > 1 })
	if at < 0 {
		return header, nil
	}
	header = lines[at]
	header.Cells = slices.DeleteFunc(header.Cells, func(cell string) bool { return cell == "" })
	if at == len(lines)-1 && isTable(header) {
		return header, fault.Errorf("%.80s has a table's headings, and no rows under them", name)
	}
	return header, nil
}

// isTable reports whether a sheet could take the place of a table. A few of its columns may be the user's own, or
// misspelt, unless it could also be a sheet of monsters.
func isTable(header spreadsheet.Line) bool {
	return slices.ContainsFunc(BuiltInTables(), func(t BuiltInTable) bool {
		if t.ID == report.BestiaryTable || names.Index(t.Columns[0], header.Cells) < 0 {
			return false
		}
		known := 0
		for _, heading := range header.Cells {
			if names.Index(heading, t.Columns) >= 0 {
				known++
			}
		}
		if statblock.IsHeader(header) {
			return known == len(header.Cells) || known == len(t.Columns)
		}
		return known >= min(len(t.Columns), max(2, len(header.Cells)/2+1))
	})
}

func unknownHeadings(name string, header spreadsheet.Line) error {
	return fault.Errorf("%.80s has the headings %.200s. A sheet of monsters needs headings such as Name, AC, HD and "+
		"Attacks, or you can say which column is which. A table for a rule needs those of the table that it "+
		"replaces: download that under Tables, and "+
		"start from it", name, names.List(header.Cells, "and"))
}
