package findings

import (
	"net/http"
	"slices"

	"github.com/riposte/riposte/internal/output/chart"
	"github.com/riposte/riposte/internal/output/post"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/web/site"
)

// A Format is a kind of file that a result can be passed on as.
type Format struct {
	Ending, Name, Type string
	IsPicture          bool
}

// Formats are in the order of their buttons.
var Formats = []Format{
	{"html", "Web page", "text/html; charset=utf-8", false},
	{"md", "Markdown, for a forum", "text/markdown; charset=utf-8", false},
	{"png", "Chart as a picture", "image/png", true},
	{"svg", "Chart as SVG", "image/svg+xml", true},
}

// FormatsOf returns those that a result can be had as.
func FormatsOf(p post.Post) []Format {
	return slices.DeleteFunc(slices.Clone(Formats), func(f Format) bool { return f.IsPicture && p.Figure.Body == nil })
}

// Render returns a result as a file of this format.
func (f Format) Render(p post.Post) ([]byte, error) {
	if f.IsPicture {
		return p.Figure.Render(chart.Format(f.Ending))
	}
	p.Blocks = slices.Clone(p.Blocks)
	for i := range p.Blocks {
		p.Blocks[i].Text = Plain(p.Blocks[i].Text)
	}
	return p.Render(post.Format(f.Ending))
}

// Download sends a result as a file, in the format with some ending.
func Download(w http.ResponseWriter, p post.Post, name, ending string) error {
	for _, f := range FormatsOf(p) {
		if f.Ending != ending {
			continue
		}
		data, err := f.Render(p)
		if err != nil {
			return err
		}
		return site.Download(w, name+"."+ending, f.Type, data)
	}
	return fault.Errorf("this result cannot be had as %.20q", ending)
}
