package table

// WithOddsFrom sets how many fights the odds take, so that tests of thousands of steps are quick.
func (t *Table) WithOddsFrom(fights int) *Table {
	t.oddsFights = fights
	return t
}
