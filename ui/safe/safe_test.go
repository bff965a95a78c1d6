package safe

import "testing"

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"plain, café, 会議, 👩‍💻":    "plain, café, 会議, 👩‍💻",
		"\x1b[2Jgone\a":           "␛[2Jgone␇",
		"a\r\nb\tc\u2028d":        "a  b c d",
		"back\bspace\x7f":         "back␈space�",
		"\u009b31m \xff":          "�31m �",
		"left\u202eright\u2066\n": "leftright ",
	} {
		if got := Text(text); got != want {
			t.Errorf("Text(%q) = %q, want %q", text, got, want)
		}
	}
}
