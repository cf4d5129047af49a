package oddsapi

import (
	"encoding/json"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/riposte/riposte/internal/output/schema"
)

const (
	components    = "#/components/schemas/"
	encounterName = "EncounterFile"
)

// describeBodies puts the files' own schemas in the description. Bodies are read as files are, whatever their
// Content-Type, so this comes after the operations are added, and checks nothing.
func describeBodies(api *huma.OpenAPI) {
	schemas := api.Components.Schemas.Map()
	for name, part := range schema.Encounter().Definitions { // an expedition has the same
		schemas[encounterName+"-"+name] = converted(part)
	}
	describe := func(name, what string, file *schema.Schema, paths ...string) {
		file.Draft, file.Definitions = "", nil
		schemas[name] = converted(file)
		text := &huma.MediaType{Schema: &huma.Schema{Ref: components + name}}
		for _, path := range paths {
			api.Paths[path].Post.RequestBody = &huma.RequestBody{
				Required:    true,
				Content:     map[string]*huma.MediaType{"application/json": text, "application/yaml": text},
				Description: "An " + what + " file. Any files that it names are the referee's saved ones.",
			}
		}
	}
	describe(encounterName, "encounter", schema.Encounter(), "/api/odds", "/api/compare")
	describe("ExpeditionFile", "expedition", schema.Expedition(), "/api/expedition", "/api/expedition/compare")
	body := api.Paths["/api/read"].Post.RequestBody
	body.Description = "Stat blocks, or a file of monsters and characters. " +
		"The format txt also takes JSON, YAML and CSV that begin in the usual way."
	body.Content["text/plain"] = &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString}}
}

func converted(s *schema.Schema) *huma.Schema {
	var own huma.Schema
	data, _ := json.Marshal(s) // it is plain data, and reads back
	text := strings.ReplaceAll(string(data), "#/definitions/", components+encounterName+"-")
	_ = json.Unmarshal([]byte(text), &own.Extensions)
	return &own
}
