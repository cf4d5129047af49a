package cli

import (
	"cmp"
	"net/url"
	"os"

	"github.com/spf13/cobra"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/input/link"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/text/fault"
)

// ownSite is where riposte serve is, unless it is told otherwise.
const ownSite = "http://127.0.0.1:7474/"

func addSiteFlag(cmd *cobra.Command) {
	cmd.Flags().String("site", "",
		"the `ADDRESS` of the Riposte that a link opens (default $RIPOSTE_SITE, or else that of riposte serve)")
}

func linkTo(cmd *cobra.Command, e *resolved.Encounter) (string, error) {
	site, _ := cmd.Flags().GetString("site")
	seed, err := cmd.Flags().GetUint64("seed")
	if err != nil { // the command rolls no dice
		seed = *cmp.Or(e.Seed, new(uint64(1)))
	}
	site = cmp.Or(site, os.Getenv("RIPOSTE_SITE"), ownSite)
	if address, err := url.Parse(site); err != nil || address.Host == "" ||
		address.Scheme != "http" && address.Scheme != "https" {
		return "", fault.Errorf("the site's address must begin with https:// or http://, and %.60q does not", site)
	}
	return link.To(site, e, seed)
}

func shareCommand() *cobra.Command {
	var changes encounter.Changes
	cmd := &cobra.Command{
		Use:   "share ENC",
		Short: "A link that holds this fight, its rules and its dice",
		Long: "Prints a link that opens this fight in the web app. Every command takes one in place of a file.\n\n" +
			encounterHelp,
		Args:    encounterArgs,
		Example: `  riposte share "4 fighter 1" "6 orc" --rule wound-cap --site https://example.org/riposte/`,
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := loadEncounter(cmd, args, changes)
			if err != nil {
				return err
			}
			address, err := linkTo(cmd, resolved.Of(e))
			if err != nil {
				return err
			}
			return write(cmd, output{}, address, address+"\n", nil)
		},
	}
	addEncounterFlags(cmd, &changes)
	addSiteFlag(cmd)
	cmd.Flags().Uint64("seed", 1, "the seed of the simulation's dice")
	return cmd
}
