package export

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"talkzones/engine/minutes"
	"talkzones/ui/safe"
)

// writeText keeps each quotation on one line, so that the output can be searched with grep.
func writeText(w output, doc Document) {
	m := minutes.Build(doc.Transcript, doc.Result)
	fmt.Fprintf(w, "%s\n%s\n", safe.Text(m.Title), safe.Text(minutes.Dotted(m.Overview, doc.credit())))
	writeParagraph(w, m.Notice)
	for _, section := range m.Sections {
		writeParagraph(w, safe.Text(minutes.Dotted(section.Title(), section.Details())))
		writeTextLines(w, section.Lines)
	}
	writeParagraph(w, m.Omitted)
	if notes := doc.annotation().Notes; len(notes) > 0 {
		writeParagraph(w, "Notes")
		for _, note := range notes {
			fmt.Fprintf(w, "   %s\n", safe.Text(minutes.Dotted(doc.cite(note.Utterance), note.Text)))
		}
	}
	if len(m.Speakers) > 0 {
		writeTextTable(w, m.Speakers)
	}
}

func writeParagraph(w output, text string) {
	if text != "" {
		fmt.Fprintf(w, "\n%s\n", text)
	}
}

func writeTextLines(w output, lines []minutes.Line) {
	margin := 0
	for _, line := range lines {
		if line.Role.Label() != "" {
			margin = len(minutes.Closing.Label()) + 2
		}
	}
	for _, line := range lines {
		fmt.Fprintf(w, "   %-*s", margin, line.Role.Label())
		if line.Time.Known {
			w.put(line.Time.String() + " ")
		}
		if line.Name != "" {
			w.put(safe.Text(line.Name) + ": ")
		}
		w.put(safe.Text(line.Quote))
		if flag := line.Flag(); flag != "" {
			w.put("  [" + flag + "]")
		}
		w.put("\n")
	}
}

// writeTextTable measures in cells, since text/tabwriter misaligns wide characters.
func writeTextTable(w output, speakers []minutes.Speaker) {
	const widestName = 40
	heads := minutes.SpeakerColumns
	rows, width := [][4]string{heads}, len(heads[0])
	for _, speaker := range speakers {
		speaker.Name = safe.Text(speaker.Name)
		rows, width = append(rows, speaker.Cells()), max(width, min(ansi.StringWidth(speaker.Name), widestName))
	}
	w.put("\n")
	for _, row := range rows {
		padding := strings.Repeat(" ", max(width-ansi.StringWidth(row[0]), 0))
		fmt.Fprintf(w, "%s%s  %*s  %*s  %s\n", row[0], padding, len(heads[1]), row[1], len(heads[2]), row[2], row[3])
	}
}
