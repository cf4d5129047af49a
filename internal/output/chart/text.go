package chart

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"strings"
	"unicode"

	"github.com/go-analyze/charts"
)

// A style is how words are written.
type style struct {
	size  float64
	color color
	align float64
}

// The alignments are the shares of a text that are left of its place.
const alignLeft, alignCenter, alignRight = 0, 0.5, 1

var (
	titleStyle   = style{size: 17, color: ink}
	headingStyle = style{size: 14, color: ink}
	labelStyle   = style{size: 13, color: ink}
	valueStyle   = style{size: 12, color: ink}
	noteStyle    = style{size: 12, color: faint}
)

func (s style) aligned(align float64) style {
	s.align = align
	return s
}

func (s style) lineHeight() float64 { return 1.3 * s.size }

// width measures a text in the font of a PNG.
func (s style) width(text string) float64 {
	const em = 1000
	font := charts.GetDefaultFont()
	sum := 0
	for _, letter := range text {
		if glyph := font.Index(letter); glyph != 0 {
			sum += int(font.HMetric(em, glyph).AdvanceWidth)
		} else {
			sum += em // a browser may have it, and it may be wide
		}
	}
	return s.size * float64(sum) / em
}

func (s style) widest(texts []string) (most float64) {
	for _, text := range texts {
		most = max(most, s.width(text))
	}
	return most
}

// shorten cuts a text to fit some room.
func (s style) shorten(text string, room float64) string {
	letters := []rune(text)
	letters = letters[:min(len(letters), max(int(room), 1))] // no letter is narrower than a pixel
	for len(letters) > 1 && s.width(text) > room+0.5 {
		letters = letters[:len(letters)-1]
		text = string(letters) + "…"
	}
	return text
}

// wrap breaks a text into no more than so many lines.
func (s style) wrap(text string, room float64, most int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		last := len(lines) - 1
		if len(lines) == most || last >= 0 && s.width(lines[last]+" "+word) <= room+0.5 {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for i, line := range lines {
		lines[i] = s.shorten(line, room)
	}
	return lines
}

// write adds one line of text, whose middle is at y.
func (d *drawing) write(text string, x, y float64, s style) {
	if text != "" {
		d.add(label{printable(text), point{x - s.align*s.width(text), y + 0.35*s.size}, s})
	}
}

// writeLines adds lines from top down, and returns where they end.
func (d *drawing) writeLines(lines []string, x, top float64, s style) (bottom float64) {
	for i, line := range lines {
		d.write(line, x, top+(float64(i)+0.5)*s.lineHeight(), s)
	}
	return top + float64(len(lines))*s.lineHeight()
}

// paragraph adds a text on as many lines as it needs, and returns where they end.
func (d *drawing) paragraph(text string, left, top, right float64, s style) (bottom float64) {
	return d.writeLines(s.wrap(text, right-left, math.MaxInt), left+s.align*(right-left), top, s)
}

// printable drops control characters, which no SVG file may hold.
func printable(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}

type label struct {
	text  string
	start point // of its baseline
	style
}

// writeSVG fixes the text's length, so that it keeps to its place in whatever font the reader has.
func (l label) writeSVG(svg *bytes.Buffer) {
	fmt.Fprintf(svg, `<text x="%.1f" y="%.1f" font-size="%g" textLength="%.1f" lengthAdjust="spacingAndGlyphs" %s>`,
		l.start.x, l.start.y, l.size, l.width(l.text), l.color.as("fill"))
	svg.WriteString(html.EscapeString(l.text) + "</text>")
}

func (l label) paint(p *charts.Painter) {
	const pointsPerPixel = 72.0 / 96 // the library draws a PNG at 96 dots an inch
	at := l.start.pixel()
	p.Text(l.text, at.X, at.Y, 0, charts.FontStyle{
		FontSize: l.size * pngScale * pointsPerPixel, FontColor: l.color.Color, Font: charts.GetDefaultFont(),
	})
}
