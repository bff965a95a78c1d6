package export

import (
	"fmt"
	"strings"

	"talkzones/engine/minutes"
	"talkzones/ui/safe"
)

func writeMarkdown(w output, doc Document) {
	m := minutes.Build(doc.Transcript, doc.Result)
	fmt.Fprintf(w, "# %s\n", safe.Markdown(m.Title))
	writeParagraph(w, safe.Markdown(minutes.Dotted(m.Overview, doc.credit())))
	writeParagraph(w, m.Notice)
	for _, section := range m.Sections {
		fmt.Fprintf(w, "\n## %s\n\n", safe.Markdown(minutes.Dotted(section.Title(), section.Details())))
		for _, line := range section.Lines {
			writeMarkdownLine(w, line)
		}
	}
	writeParagraph(w, m.Omitted)
	if notes := doc.annotation().Notes; len(notes) > 0 {
		w.put("\n## Notes\n\n")
		for _, note := range notes {
			fmt.Fprintf(w, "- %s\n", safe.Markdown(minutes.Dotted(doc.cite(note.Utterance), note.Text)))
		}
	}
	if len(m.Speakers) > 0 {
		fmt.Fprintf(w, "\n## Speakers\n\n| %s |\n| --- | ---: | ---: | --- |\n", strings.Join(minutes.SpeakerColumns[:], " | "))
		for _, speaker := range m.Speakers {
			speaker.Name = safe.Markdown(speaker.Name)
			cells := speaker.Cells()
			fmt.Fprintf(w, "| %s |\n", strings.Join(cells[:], " | "))
		}
	}
}

func writeMarkdownLine(w output, line minutes.Line) {
	w.put("- ")
	if label := line.Role.Label(); label != "" {
		fmt.Fprintf(w, "*%s:* ", label)
	}
	if line.Name != "" {
		fmt.Fprintf(w, "**%s** ", safe.Markdown(line.Name))
	}
	if line.Time.Known {
		fmt.Fprintf(w, "(%s) ", line.Time)
	}
	fmt.Fprintf(w, "“%s”", safe.Markdown(line.Quote))
	if flag := line.Flag(); flag != "" {
		fmt.Fprintf(w, " — **%s**", flag)
	}
	w.put("\n")
}
