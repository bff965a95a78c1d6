package read

import (
	"archive/zip"
	"errors"
	"fmt"
	"slices"
	"strings"

	"talkzones/model/read/draft"
	"talkzones/model/read/lines"
	"talkzones/model/read/records"
	"talkzones/model/read/tiers"
)

type format struct {
	names     []string          // for --from, and as extensions
	recognize func(string) bool // nil if the content never shows it
	read      func(string) (*draft.Draft, error)
}

// formats are in the order in which they are tried on a file's content.
var formats = []format{
	{[]string{"eaf", "elan"}, tiers.IsELAN, tiers.ELAN},
	{[]string{"textgrid", "praat"}, tiers.IsTextGrid, tiers.TextGrid},
	{[]string{"json", "jsonl"}, records.IsJSON, records.JSON},
	{[]string{"vtt", "srt", "sbv"}, lines.IsCaptions, lines.Captions},
	{[]string{"csv", "tsv"}, records.IsTable, records.Table},
	{[]string{"stm"}, tiers.IsSTM, tiers.STM},
	{[]string{"markdown", "md"}, nil, lines.Markdown},
	{[]string{"text", "txt"}, nil, lines.Text},
	// Containers are opened whatever --from says; these names only insist on one.
	{[]string{"docx"}, nil, nil},
	{[]string{"nxt"}, nil, nil},
}

// Formats lists the names that Options.From takes.
func Formats() []string {
	var names []string
	for _, f := range formats {
		names = append(names, f.names...)
	}
	return names
}

func formatNamed(name string) *format {
	name = strings.ToLower(strings.TrimPrefix(name, "."))
	for i := range formats {
		if slices.Contains(formats[i].names, name) {
			return &formats[i]
		}
	}
	return nil
}

func parse(content, extension string, o Options) (*draft.Draft, error) {
	forced := formatNamed(o.From)
	unpack := func(content string) (string, error) { return decode(content, o.Encoding) }
	if isZip(content) {
		unpack = wordText
	} else if forced != nil && forced.read == nil {
		return nil, fmt.Errorf("the file is not a zip archive, so it cannot be read as %s", o.From)
	}
	text, err := unpack(content)
	switch {
	case err != nil:
		return nil, err
	case draft.Trim(text) == "":
		return nil, errors.New("the file is empty")
	case forced != nil && forced.read != nil:
		return forced.read(text)
	}
	return readRecognized(text, extension)
}

// readRecognized goes by the content. The extension only settles what is left:
// a table of one column, and whether asterisks are markup.
func readRecognized(text, extension string) (*draft.Draft, error) {
	for _, f := range formats {
		if f.recognize != nil && f.recognize(text) {
			return f.read(text)
		}
	}
	if err := refuseMarkup(text); err != nil {
		return nil, err
	}
	switch strings.ToLower(extension) {
	case ".md", ".markdown":
		return lines.Markdown(text)
	case ".csv", ".tsv":
		if d, err := records.Table(text); err == nil {
			return d, nil
		}
	}
	return lines.Text(text)
}

func isZip(content string) bool {
	return strings.HasPrefix(content, "PK\x03\x04") || strings.HasPrefix(content, "PK\x05\x06")
}

func wordText(content string) (string, error) {
	archive, err := zip.NewReader(strings.NewReader(content), int64(len(content)))
	if err != nil {
		return "", errBrokenZip
	}
	if lines.WordBody(archive) == "" {
		return "", refuseArchive(archive)
	}
	return lines.WordText(archive)
}
