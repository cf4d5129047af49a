package rule

// The authors of the house rules.
const (
	MethodsAndMadness = "Eric Diaz, Methods & Madness"
	StrangeMagic      = "Stuart Robertson, Strange Magic"
	BasicOption       = "an option of the Basic and Expert rules, by Tom Moldvay, David Cook and Steve Marsh"
)
