package read_test

import (
	"fmt"
	"strings"
	"testing"
)

// srt numbers its cues from 1 and starts each at that second.
func srt(cues ...string) string {
	var file strings.Builder
	for i, cue := range cues {
		fmt.Fprintf(&file, "%d\n00:00:%02d,000 --> 00:00:%02d,900\n%s\n\n", i+1, i+1, i+1, cue)
	}
	return file.String()
}

func vtt(cues ...string) string {
	return "WEBVTT\n\n" + strings.ReplaceAll(strings.ReplaceAll(srt(cues...), ",000", ".000"), ",900", ".900")
}

func TestCaptions(t *testing.T) {
	checkLayouts(t, []layout{
		{"no names", vtt("We met.", "The plan: go.", "Monday: we rest.", "Fine."), "@1=We met. The plan: go. Monday: we rest. Fine."},
		{"Zoom names used once", vtt("Ana: Hello.", "+1 202-555-0143: Hi.", "It works.", "j.ode@example.org: Yes.", "wendel torvik: So.", "Ana's iPhone (2): No.", "Dr. Ode, PhD: and then", "Ana: Bye."),
			"Ana@1=Hello. | +1 202-555-0143@2=Hi. It works. | j.ode@example.org@4=Yes. | wendel torvik@5=So. | Ana's iPhone (2)@6=No. | Dr. Ode, PhD@7=and then | Ana@8=Bye."},
		{"odd Zoom names", vtt("Room 2025!: Hello.", "the front desk at the mill: Hi.", "Room 2025!: So.", "the front desk at the mill: Yes.", "🙂: No.", "🙂: Bye."),
			"Room 2025!@1=Hello. | the front desk at the mill@2=Hi. | Room 2025!@3=So. | the front desk at the mill@4=Yes. | 🙂@5=No. Bye."},
		{"unnamed cues with colons", vtt("Ana: Hello.", "Two things tonight: the venue.", "Ben: Yes.", "Decision: we keep it.", "Honestly: I agree.", "Ana: Good.", "My worry: Ben is away."),
			"Ana@1=Hello. Two things tonight: the venue. | Ben@3=Yes. Decision: we keep it. Honestly: I agree. | Ana@6=Good. My worry: Ben is away."},
		{"the first cue has no name", vtt("Hello.", "Ana: Hi.", "Ben: So."), "@1=Hello. | Ana@2=Hi. | Ben@3=So."},
		{"a colon under a voice", vtt("<v Ana>Ben: go on.", "<v Ben>Ana: no."), "Ana@1=Ben: go on. | Ben@2=Ana: no."},
		{"markup", vtt("<v Tom &amp; Jo><b>A</b> &lt;b&gt; cut&copy <ruby>漢<rt>kan</rt></ruby>&nbsp;x <unk> 2<3</v>"), "Tom & Jo@1=A <b> cut&copy 漢 x <unk> 2<3"},
		{"SRT markup", srt(`{\an8}<font color="#fff">ANA: Hello.</font>`, "- BEN: Hi.\n- ANA: So."), "ANA@1=Hello. | BEN@2=Hi. | ANA@2=So."},
		{"a cue that begins with NOTE", vtt("Ana: Hello.", "NOTE this down."), "Ana@1=Hello. NOTE this down."},
		{"a number as the last cue", srt("Ana: How many?", "3"), "Ana@1=How many? 3"},
		{"a time as the last cue", srt("Ana: When?", "10:30"), "Ana@1=When? 10:30"},
		{"an arrow in speech", srt("Ana: So", "1 --> 2 is fine."), "Ana@1=So 1 --> 2 is fine."},
		{"no blank lines", strings.ReplaceAll(srt("Ana: Hello.", "Ben: Hi."), "\n\n", "\n"), "Ana@1=Hello. | Ben@2=Hi."},
		{"double spaced", strings.ReplaceAll(srt("Ana: Hello.", "Ben: Hi."), "\n", "\n\n"), "Ana@1=Hello. | Ben@2=Hi."},
		{"three rows rolling, a word said twice", srt(">> ANA: No.", ">> ANA: No.\nNo.", ">> ANA: No.\nNo.\nNo.", "No.\nNo.\n>> BEN: Yes."), "ANA@1=No. No. No. | BEN@4=Yes."},
		{"YouTube", vtt(" \nwe<00:00:01.200><c> met</c>", "we met\n ", "we met\nat<c> noon</c>", "at noon\n ", "at noon\ntoday"), "@1=we met at noon today"},
		{"names on first lines", srt("Ana\nHello.", "Ben\nHi.", "Ana\nSo.", "Ben\nBye."), "Ana@1=Hello. | Ben@2=Hi. | Ana@3=So. | Ben@4=Bye."},
		{"identifiers that are not names", "WEBVTT\n\ncue-1\n00:01.000 --> 00:02.000\nAna: Hello.\n\ncue-2\n00:02.000 --> 00:03.000\nBen: Hi.", "Ana@1=Hello. | Ben@2=Hi."},
		{"a phone number among identifiers", "WEBVTT\n\nAna\n00:01.000 --> 00:02.000\nHi.\n\n12025550143\n00:02.000 --> 00:03.000\nHo.\n\nAna\n00:03.000 --> 00:04.000\nSo.", "Ana@1=Hi. | 12025550143@2=Ho. | Ana@3=So."},
		{"a name that fills its cue", srt("ANA: Hi.", "BEN:", "Hello.", "ANA: So."), "ANA@1=Hi. | BEN@3=Hello. | ANA@4=So."},
		{"wrapped SBV", "0:00:01.000,0:00:02.000\nWe met\nat noon.\n\n0:00:02.000,0:00:03.000\nMonday\nwas wet.\n\n0:00:03.000,0:00:04.000\nYes\nit was.", "@1=We met at noon. Monday was wet. Yes it was."},
		{"decimal fractions", "00:00:01.5 --> 00:00:02.25\nAna: Hello.", "Ana@1.5=Hello."},
		{"unpadded milliseconds late in a meeting", "0:10:14.80 --> 0:10:15.620\n<v Ana>Hello.", "Ana@614.08=Hello."},
	})
}
