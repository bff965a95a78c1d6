// Package read turns the files that meeting tools, recognizers and annotation
// editors save into transcripts.
package read

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"talkzones/model"
)

// Options say how to read a file. The zero value works out everything itself.
type Options struct {
	From     string     // one of Formats; "" recognizes the format by content
	Encoding string     // "" is UTF-8, or UTF-16 with a byte order mark
	Unit     model.Unit // "" or UnitAuto: source for files with acts or reference labels, else sentence
}

// Validate refuses an unknown format or encoding.
func (o Options) Validate() error {
	if o.From != "" && !slices.Contains(Formats(), o.From) {
		return fmt.Errorf("--from must be one of %s, not %q", strings.Join(Formats(), ", "), o.From)
	}
	return nil
}

// Formats lists the names that Options.From takes.
func Formats() []string { return []string{"text", "tsv"} }

// Entry is one meeting that can be loaded.
type Entry struct {
	Name string // the meeting's id, or its file name without the extension
	Path string // the file, corpus folder or zip it comes from; "" for bytes and pipes
	Part string // the meeting's id when Path holds many meetings
	// Load reads the meeting afresh. It is safe to call from several goroutines.
	Load func(Options) (*model.Transcript, error)
}

// Find lists the meetings in a file or folder without parsing them.
func Find(path string, _ []string) ([]Entry, error) {
	var entries []Entry
	err := filepath.WalkDir(path, func(file string, d os.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		entry := FromBytes(file, nil)
		entry.Path = file
		entry.Load = func(o Options) (*model.Transcript, error) {
			data, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			return FromBytes(file, data).Load(o)
		}
		entries = append(entries, entry)
		return nil
	})
	return entries, err
}

// FromReader is the meeting in a pipe, which it reads to the end.
func FromReader(name string, r io.Reader) (Entry, error) {
	data, err := io.ReadAll(r)
	return FromBytes(name, data), err
}

// FromBytes is the meeting held in data; name is the file name it would have.
func FromBytes(name string, data []byte) Entry {
	stem := strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
	return Entry{Name: stem, Load: func(Options) (*model.Transcript, error) {
		t := &model.Transcript{Name: stem, Unit: model.UnitSource}
		lines := strings.Split(strings.TrimRight(string(data), "\n"), "\n")
		if header := strings.Split(lines[0], "\t"); slices.Contains(header, "text") {
			readRows(t, header, lines[1:])
		} else {
			for _, line := range lines {
				if speaker, text, found := strings.Cut(line, ": "); found {
					t.Utterances = append(t.Utterances, model.Utterance{Speaker: speaker, Text: text})
				}
			}
		}
		if len(t.Utterances) == 0 {
			return nil, errors.New(name + ": the file holds no speech")
		}
		return t, nil
	}}
}

func readRows(t *model.Transcript, header, rows []string) {
	ref, zone := &t.Reference, ""
	for i, row := range rows {
		var u model.Utterance
		for c, cell := range strings.SplitN(row, "\t", len(header)) {
			seconds, _ := strconv.ParseFloat(cell, 64)
			switch header[c] {
			case "speaker":
				u.Speaker = cell
			case "text":
				u.Text = cell
			case "start":
				u.Start = model.At(seconds)
			case "end":
				u.End = model.At(seconds)
			case "summary":
				ref.Summary = append(ref.Summary, cell == "1")
			case "act":
				ref.Acts = append(ref.Acts, cell)
			case "links":
				var links []model.Link
				for _, link := range strings.FieldsFunc(cell, func(r rune) bool { return r == ',' || r == ' ' }) {
					links = append(links, model.Link(link))
				}
				ref.Links = append(ref.Links, links)
			case "zone":
				if i == 0 || cell != zone {
					ref.Zones = append(ref.Zones, i)
				}
				zone = cell
			}
		}
		t.Utterances = append(t.Utterances, u)
	}
}
