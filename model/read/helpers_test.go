package read_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"talkzones/model"
	"talkzones/model/read"
)

var bothUnits = []model.Unit{model.UnitSource, model.UnitSentence}

// A turn is a maximal run of speech by one speaker.
type turn struct {
	Speaker, Text string
	Start         model.Time
}

func turnsOf(t *model.Transcript) []turn {
	var turns []turn
	for _, u := range t.Utterances {
		if last := len(turns) - 1; last >= 0 && turns[last].Speaker == u.Speaker {
			turns[last].Text += " " + u.Text
		} else {
			turns = append(turns, turn{u.Speaker, u.Text, u.Start})
		}
	}
	return turns
}

// sketch writes turns as "Ana@1.5=Hello | Ben=Hi".
func sketch(turns []turn) string {
	parts := make([]string, len(turns))
	for i, t := range turns {
		if t.Start.Known {
			t.Speaker += fmt.Sprint("@", t.Start.Seconds)
		}
		parts[i] = t.Speaker + "=" + t.Text
	}
	return strings.Join(parts, " | ")
}

func load(name, content string, o read.Options) (*model.Transcript, error) {
	return read.FromBytes(name, []byte(content)).Load(o)
}

func mustLoad(t rapid.TB, content string, unit model.Unit) *model.Transcript {
	t.Helper()
	transcript, err := load("meeting", content, read.Options{Unit: unit})
	if err != nil {
		t.Fatal(err)
	}
	return transcript
}

// A layout is a small file and the sketch of its turns.
type layout struct{ name, content, want string }

func checkLayouts(t *testing.T, layouts []layout) {
	t.Helper()
	for _, l := range layouts {
		t.Run(l.name, func(t *testing.T) {
			for _, unit := range bothUnits {
				if got := sketch(turnsOf(mustLoad(t, l.content, unit))); got != l.want {
					t.Fatalf("by %s:\n got %s\nwant %s", unit, got, l.want)
				}
			}
		})
	}
}

func checkRefusal(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got error %v, want one line with %q", err, cause)
	}
}

func zipped(t testing.TB, files map[string]string) string {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range files {
		part, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(part, content)
	}
	archive.Close()
	return packed.String()
}

func wordDocument(t testing.TB, body string) string {
	return zipped(t, map[string]string{"word/document.xml": `<w:document xmlns:w="w"><w:body>` + body + `</w:body></w:document>`})
}
