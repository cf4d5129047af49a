// Package link packs a fight into the part of a link after its #, which a browser sends to nobody.
//
// That part is "fight=", the format's version, a full stop, and the fight. In version 1 the fight is the text of an
// encounter file that needs no other, packed by zlib and written in base64url. Every version stays readable.
package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// Limits on a link.
const (
	MaxBytes  = 200 << 10 // of its fight, unpacked
	MaxLength = 100_000   // of its letters, which is what a command can be given
)

const (
	mark    = "#fight="
	version = "1"
)

// Is reports whether a text is meant as a link.
func Is(text string) bool { return strings.Contains(text, mark) }

// To returns the link that opens an encounter on a site, with the seed of its dice.
func To(site string, e *resolved.Encounter, seed uint64) (string, error) {
	tree, err := e.Alone()
	if err != nil {
		return "", fault.Errorf("this fight cannot be shared: %w", err)
	}
	tree.Put(yamltree.NewText(fault.Place{}, "seed", strconv.FormatUint(seed, 10)))
	text := tree.YAML()
	packed := pack(text)
	if len(text) > MaxBytes || len(packed) > MaxLength {
		return "", fault.Errorf("this fight is too large for a link, which holds %d kB with its rules. "+
			"Pass on its files instead", MaxBytes>>10)
	}
	site, _, _ = strings.Cut(site, "#")
	return site + mark + version + "." + packed, nil
}

func pack(text string) string {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid, and a buffer takes anything
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	// A forum leaves a last - or _ out of a link, and never an =.
	return strings.TrimRight(base64.URLEncoding.EncodeToString(packed.Bytes()), "=") + "="
}

// parts passes over what a mail or a forum puts after a link.
var parts = lazy.MustCompile(`^(\d{1,4})\.([\w-]*)`)

// Open returns the encounter file that a link holds. It has been proved to need no other file.
func Open(link string) (string, error) {
	_, after, found := strings.Cut(link, mark)
	if len(after) > 2*MaxLength {
		return "", errTooLarge
	}
	m := parts.FindStringSubmatch(strings.Join(strings.Fields(after), "")) // a mail may have broken it into lines
	switch {
	case !found || m == nil:
		return "", fault.Errorf("this is not a link to a fight. One of those has %s in it, and then many letters", mark)
	case m[1] != version:
		return "", fault.Errorf("a later version of Riposte made this link; open it with that")
	case len(m[2]) > MaxLength:
		return "", errTooLarge
	}
	text, err := unpack(m[2])
	if err != nil {
		return "", err
	}
	if _, err := (resolved.Bundle{Encounter: text}).Resolve(); err != nil {
		return "", fault.Errorf("the fight in this link cannot be played: %w", err)
	}
	return text, nil
}

var errTooLarge = fault.Errorf("this link is past the limit of %d letters, or of %d kB when it is unpacked",
	MaxLength, MaxBytes>>10)

func unpack(packed string) (string, error) {
	var text []byte
	r, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(r, MaxBytes+1))
	}
	switch {
	case len(text) > MaxBytes:
		return "", errTooLarge
	case err != nil:
		return "", fault.Errorf("this link has been cut short or changed. Copy the whole of it, up to its last =")
	}
	return string(text), nil
}
