package chart

import (
	"bytes"
	"image/png"
	"math"
	"strings"
	"testing"
)

func TestWordsInAPNGAreAsWideAsTheyWereMeasured(t *testing.T) {
	words := strings.Repeat("The party turns back", 3)
	d := &drawing{width: 700, height: 30}
	d.write(words, 0, 15, titleStyle)
	data, err := d.png()
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	right := 0
	for x := range picture.Bounds().Dx() {
		for y := range picture.Bounds().Dy() {
			if red, _, _, _ := picture.At(x, y).RGBA(); red < 0x8000 {
				right = x
			}
		}
	}
	if got, want := float64(right)/pngScale, titleStyle.width(words); math.Abs(got/want-1) > 0.015 {
		t.Errorf("they end at %v, and were measured as %v", got, want)
	}
}
