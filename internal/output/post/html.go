package post

import (
	"bytes"
	_ "embed"
	"html/template"

	"github.com/riposte/riposte/internal/output/chart"
)

//go:embed post.html
var page string

func (s sections) html() ([]byte, error) {
	view := struct {
		sections
		Chart, RulesInPlay                          template.HTML
		LinkWords, LinkHelp, CommandWords, NotShown string
	}{sections: s, LinkWords: linkWords, LinkHelp: linkHelp, CommandWords: commandWords, NotShown: notShown}
	if s.Figure.Body != nil {
		picture, err := chart.Figure{Body: s.Figure.Body}.Render(chart.SVG)
		if err != nil {
			return nil, err
		}
		view.Chart = template.HTML(picture) //nolint:gosec // its text is escaped as it is drawn
	}
	var err error
	if view.RulesInPlay, err = s.Handout.RulesAlone(); err != nil {
		return nil, err
	}
	var written bytes.Buffer
	err = template.Must(template.New("").Funcs(template.FuncMap{"lead": leadOf}).Parse(page)).Execute(&written, view)
	return written.Bytes(), err
}
