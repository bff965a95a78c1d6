package read_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"talkzones/model"
)

// textGrid takes tiers as a name and then intervals, each as `1 2 "text"`.
func textGrid(tiers ...[]string) string {
	var file strings.Builder
	fmt.Fprintf(&file, "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n0 99 <exists> %d ! 7 \"tiers\"\n", len(tiers))
	for _, tier := range tiers {
		fmt.Fprintf(&file, "\"IntervalTier\" %q 0 99 %d\n%s\n", tier[0], len(tier)-1, strings.Join(tier[1:], "\n"))
	}
	return file.String()
}

func eaf(tiers string) string {
	return `<ANNOTATION_DOCUMENT><TIME_ORDER><TIME_SLOT TIME_SLOT_ID="t1" TIME_VALUE="1500"/><TIME_SLOT TIME_SLOT_ID="t2"/>` +
		`<TIME_SLOT TIME_SLOT_ID="t3" TIME_VALUE="4000"/></TIME_ORDER>` + tiers + `</ANNOTATION_DOCUMENT>`
}

func aligned(id, from, text string) string {
	return `<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="` + id + `" TIME_SLOT_REF1="` + from + `" TIME_SLOT_REF2="t3"><ANNOTATION_VALUE>` +
		text + `</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION>`
}

func TestTiers(t *testing.T) {
	referring := func(tier, text string) string {
		return `<TIER TIER_ID="` + tier + `" PARENT_REF="ref@A"><ANNOTATION><REF_ANNOTATION ANNOTATION_REF="a1"><ANNOTATION_VALUE>` +
			text + `</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION></TIER>`
	}
	checkLayouts(t, []layout{
		{"speech in a dependent tier", eaf(`<TIER TIER_ID="ref@A" PARTICIPANT="Ana">` + aligned("a1", "t1", "rec.001") + `</TIER>` +
			referring("ft@A", "Hello.") + referring("tx@A", "Hola.")), "Ana@1.5=Hola."},
		{"an unaligned slot and a tier of gestures", eaf(`<TIER TIER_ID="Ana">` + aligned("a1", "t2", "Hi &amp; bye") + `</TIER>` +
			`<TIER TIER_ID="gesture@Ana" PARTICIPANT="Ana">` + aligned("a2", "t1", "waves") + `</TIER>`), "Ana@1.5=Hi & bye"},
		{"a tier's whole name is the speaker", eaf(`<TIER TIER_ID="default">` + aligned("a1", "t1", "Hi") + `</TIER>`), "default@1.5=Hi"},
		{"words and phones", textGrid([]string{"Ana - words", `1 2 "so"`, `2 3 "sp"`, `5 6 "bye"`}, []string{"Ana - phones", `1 2 "S"`}, []string{"Ben - words", `3 4 "hi"`}),
			"Ana@1=so | Ben@3=hi | Ana@5=bye"},
		{"words under sentences", textGrid([]string{"Ana", `1e0 3 "So, bye."`}, []string{"words", `1 2 "so"`}), "Ana@1=So, bye."},
		{"exported tiers", textGrid([]string{"Ana", `1 3 "So"`}, []string{"Ana (overlap 2)", `2 3 "yes."`}, []string{"(unnamed)", `4 5 "Hm."`}), "Ana@1=So yes. | @4=Hm."},
		{"alternations", "f 1 ana 1 2 { um / uh } so { @ / a } {gap} and/or\n", "ana@1=um so {gap} and/or"},
	})
}

func TestZoneAndSummaryTiersAreTheReference(t *testing.T) {
	speech := [][]string{{"Ana", `1 2 "a"`, `4 8 "b"`, `9 10 "e"`}, {"Ben", `4 5 "c"`, `6 7 "d"`}}
	for name, c := range map[string]struct {
		zone, mark string
		want       model.Reference
	}{
		"by index":             {`4 10 "talk [2-4]"`, `4 5 "★ [2]"`, model.Reference{Zones: []int{0, 2}, Summary: []bool{false, false, true, false, false}}},
		"by time":              {`3.5 10 "talk"`, `4 8 "★"`, model.Reference{Zones: []int{0, 1}, Summary: []bool{false, true, false, false, false}}},
		"an index that is off": {`9 10 "talk [1-4]"`, `8.7 10.4 "★ [0]"`, model.Reference{Zones: []int{0, 4}, Summary: []bool{false, false, false, false, true}}},
	} {
		got := mustLoad(t, textGrid(speech[0], speech[1], []string{"zones", `1 3 "start"`, c.zone}, []string{"summary", c.mark}), "")
		if !reflect.DeepEqual(got.Reference, c.want) {
			t.Errorf("%s: got %+v", name, got.Reference)
		}
	}
}
