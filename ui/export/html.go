package export

import (
	"cmp"
	_ "embed" // for the style sheet
	"fmt"
	"strings"

	"talkzones/engine/minutes"
	"talkzones/model"
	"talkzones/ui/palette"
)

//go:embed page.css
var pageStyle string

// The page has no script and fetches nothing; its policy holds the browser to that.
const pageOpening = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%s</title>
<style>
%s`

type page struct {
	output
	*timeline
	speech string // the attributes of an element that holds speech
}

func writeHTML(w output, doc Document) {
	p, m := page{w, newTimeline(doc), `dir="auto"`}, minutes.Build(doc.Transcript, doc.Result)
	if language := doc.Result.Language; language != model.English && language != model.LanguageNone {
		p.speech += ` lang="` + string(language) + `"`
	}
	fmt.Fprintf(p, pageOpening, markup(m.Title), pageStyle)
	for speaker := range doc.Result.Speakers {
		colour := palette.Speaker(speaker)
		fmt.Fprintf(p, ".s%d { --on-light: %s; --on-dark: %s }\n", speaker, colour.OnLight, colour.OnDark)
	}
	fmt.Fprintf(p, "</style>\n</head>\n<body>\n<header>\n<h1>%s</h1>\n", markup(m.Title))
	p.remark(minutes.Dotted(m.Overview, doc.credit()))
	p.remark(m.Notice)
	fmt.Fprintf(p, `<nav><a href="#minutes">Minutes</a> <a href="#transcript">Transcript</a></nav>
</header>
<main>
<figure><div class="scrolls"><svg viewBox="0 0 %d %d" aria-label="Who speaks when" %s>
`, figureWidth, p.height(), figureStyle)
	p.draw(w, true)
	p.put("</svg></div>\n<figcaption>Who speaks when. Shaded zones are monologues; choose a zone to read it.</figcaption></figure>\n")
	p.minutes(m)
	p.speakers(m.Speakers)
	p.transcript()
	fmt.Fprintf(p, "</main>\n<footer>Made with <code>%s</code></footer>\n</body>\n</html>\n",
		strings.Join(append([]string{"talkzones"}, doc.Result.Settings.Flags()...), " "))
}

func (p page) remark(text string) {
	if text != "" {
		fmt.Fprintf(p, "<p class=\"remark\">%s</p>\n", markup(text))
	}
}

func (p page) minutes(m minutes.Minutes) {
	p.put("<section id=\"minutes\">\n<h2>Minutes</h2>\n")
	for _, section := range m.Sections {
		p.put("<article>")
		p.zoneHeading(section)
		for _, line := range section.Lines {
			p.put(`<div class="line">`)
			fmt.Fprintf(p, `<a class="time" href="#u%d" title="Show in the transcript">%s</a>`, line.Utterance, cmp.Or(line.Time.String(), "↓"))
			p.name(line.Speaker)
			p.put("<p>")
			if label := line.Role.Label(); label != "" {
				fmt.Fprintf(p, `<span class="role">%s</span> `, label)
			}
			fmt.Fprintf(p, "<q %s>%s</q>", p.speech, markup(line.Quote))
			if flag := line.Flag(); flag != "" {
				fmt.Fprintf(p, ` <span class="flag">%s</span>`, flag)
			}
			p.put("</p></div>\n")
		}
		p.put("</article>\n")
	}
	p.remark(m.Omitted)
	p.put("</section>\n")
}

func (p page) zoneHeading(section minutes.Section) {
	const letterRoom = 0.08
	fmt.Fprintf(p, `<header><div><h3>%s</h3><p class="remark">%s</p></div><div class="bar">`, markup(section.Title()), markup(section.Details()))
	for _, part := range segments(p.Result, &p.Result.Zones[section.Zone]) {
		letter := ""
		if part.fraction >= letterRoom {
			letter = p.letters[part.speaker]
		}
		fmt.Fprintf(p, `<span class="s%d" style="width:%.1f%%" title="%s">%s</span>`,
			part.speaker, 100*part.fraction, markup(part.describe(p.Result)), letter)
	}
	p.put("</div></header>\n")
}

func (p page) name(speaker int) {
	fmt.Fprintf(p, `<b class="s%d">%s</b>`, speaker, markup(p.Result.Speakers[speaker]))
}

func (p page) speakers(speakers []minutes.Speaker) {
	if len(speakers) == 0 {
		return
	}
	fmt.Fprintf(p, "<section id=\"speakers\">\n<h2>Speakers</h2>\n<table>\n<tr><th>%s</th></tr>\n",
		strings.Join(minutes.SpeakerColumns[:], "</th><th>"))
	for _, speaker := range speakers {
		cells := speaker.Cells()
		fmt.Fprintf(p, "<tr><td><b class=\"s%d\">%s</b></td><td>%s</td><td>%s</td><td><a href=\"#u%d\">%s</a></td></tr>\n",
			speaker.Index, markup(cells[0]), cells[1], cells[2], speaker.Longest.First, cells[3])
	}
	p.put("</table>\n</section>\n")
}

func (p page) transcript() {
	p.put(`<section id="transcript">
<h2>Transcript</h2>
<label><input type="checkbox" id="summary-only"> Show only the ★ summary lines</label>
`)
	annotation := p.annotation()
	for z, zone := range p.Result.Zones {
		fmt.Fprintf(p, `<article id="zone-%d">`, z+1)
		p.zoneHeading(minutes.Describe(p.Transcript, p.Result, z))
		for i := zone.First; i <= zone.Last; i++ {
			u, class, layout := &p.Transcript.Utterances[i], "line", "<p %s>%s</p>"
			if p.Result.Selected[i] {
				class, layout = "line chosen", "<p %s><mark>%s</mark></p>"
			}
			fmt.Fprintf(p, `<div class="%s" id="u%d"><span class="time">%s</span>`, class, i, u.Start)
			p.name(int(p.Result.SpeakerOf[i]))
			fmt.Fprintf(p, layout, p.speech, markup(u.Text))
			if note := annotation.NoteAt(i); note != "" {
				fmt.Fprintf(p, "<aside>Note: %s</aside>", markup(note))
			}
			p.put("</div>\n")
		}
		p.put("</article>\n")
	}
	p.put("</section>\n")
}
