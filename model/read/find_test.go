package read_test

import (
	"path/filepath"
	"strings"
	"testing"

	"talkzones/model/read"
)

func TestFindInAFolder(t *testing.T) {
	const talk = "Ana: Hello."
	folder := writeFolder(t, map[string]string{
		"a.txt": talk, "b.vtt": talk, "b.txt": talk, "may/a.txt": talk, "may/notes": talk, "c.json": `[{"text":"Hi"}]`,
		"README.md": talk, ".hidden.txt": talk, ".git/x.txt": talk, "~$a.docx": talk, "a.txt.ana.zones.json": "[]", "a.txt.want.json": "[]",
		"tuned.json": `{"omega": 2}`, "a.wav": "RIFF", "main.go": "package main", "photos.zip": zipped(t, map[string]string{"x.png": ""}),
	})
	for patterns, want := range map[string]string{"": "a b.txt b.vtt c may/a notes", "a": "a may/a", "may/* c": "c may/a", "b.vtt": "b.vtt"} {
		entries, err := read.Find(folder, strings.Fields(patterns))
		var names []string
		for _, entry := range entries {
			if loaded, err := entry.Load(read.Options{}); err != nil || loaded.Name != entry.Name {
				t.Errorf("%s: got %v, %v", entry.Name, loaded, err)
			}
			names = append(names, entry.Name)
		}
		if got := strings.Join(names, " "); got != want || err != nil {
			t.Errorf("%q: got %s, %v", patterns, got, err)
		}
	}
	_, err := read.Find(folder, []string{"a", "z*"})
	checkRefusal(t, err, `no meeting matches --meeting "z*"`)
	_, err = read.Find(t.TempDir(), nil)
	checkRefusal(t, err, "no transcripts")
	_, err = read.Find(filepath.Join(folder, "gone.txt"), nil)
	checkRefusal(t, err, "gone.txt: ")
}

func TestAPipeCanBeLoadedTwice(t *testing.T) {
	entry, err := read.FromReader("-", strings.NewReader(strings.Repeat("Ana: Hello.\n", 10_000)))
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if got, err := entry.Load(read.Options{}); err != nil || len(got.Utterances) != 10_000 {
			t.Fatalf("got %v", err)
		}
	}
}

func TestOptionsAreValidated(t *testing.T) {
	checkRefusal(t, read.Options{From: "pdf"}.Validate(), "--from")
	checkRefusal(t, read.Options{Encoding: "runic"}.Validate(), "--encoding")
	for _, from := range read.Formats() {
		if err := (read.Options{From: from}).Validate(); err != nil {
			t.Error(err)
		}
	}
}
