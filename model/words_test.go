package model

import "testing"

func TestCountWords(t *testing.T) {
	for text, want := range map[string]int{
		"":                                      0,
		"It's up there ? That screen's black .": 6,
		"{vocalsound} Oh God . {gap}":           2,
		"so [inaudible 00:12] we ship":          3,
		"we ship[laughs], (crosstalk) <unk>":    2,
		"the cost (about ten) is items[i]":      6,
		"see [the plan](plan.md) <b>now</b>":    4,
		"(music is the theme) (unknown)":        5,
		"well-known\u00a018:30\t— 12%":          3,
		"我们明天发布 v2 吧【笑】":                        5,
	} {
		if got := CountWords(text); got != want {
			t.Errorf("CountWords(%q) = %d, want %d", text, got, want)
		}
	}
}

func TestTimeString(t *testing.T) {
	for time, want := range map[Time]string{{}: "", At(0): "00:00", At(432.9): "07:12", At(3725): "1:02:05"} {
		if got := time.String(); got != want {
			t.Errorf("%#v is %q, want %q", time, got, want)
		}
	}
}
