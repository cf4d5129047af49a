// Package fault marks errors that are the input's fault, and says where in the input they are.
package fault

import (
	"errors"
	"fmt"
)

// A Place is a file and line, or a flag or argument with no line.
type Place struct {
	Source string
	Line   int
}

// An Error is wrong input.
type Error struct {
	Place
	Cause error
}

func (e *Error) Error() string {
	switch {
	case e.Source == "":
		return e.Cause.Error()
	case e.Line == 0:
		return fmt.Sprintf("%s: %v", e.Source, e.Cause)
	}
	return fmt.Sprintf("%s, line %d: %v", e.Source, e.Line, e.Cause)
}

func (e *Error) Unwrap() error { return e.Cause }

// Errorf reports wrong input at this place.
func (p Place) Errorf(format string, args ...any) error {
	return &Error{p, fmt.Errorf(format, args...)}
}

// Wrap marks err as wrong input at this place, unless it has a place already. It keeps nil.
func (p Place) Wrap(err error) error {
	if e, ok := errors.AsType[*Error](err); err == nil || ok && e.Source != "" {
		return err
	}
	return &Error{p, err}
}

// Errorf reports wrong input that has no place.
func Errorf(format string, args ...any) error { return Place{}.Errorf(format, args...) }

// Is reports whether err is wrong input.
func Is(err error) bool {
	_, ok := errors.AsType[*Error](err)
	return ok
}
