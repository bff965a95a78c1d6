package lines

import (
	"slices"
	"strconv"
	"strings"

	"talkzones/model/read/draft"
)

// withoutCourtLayout removes line and page numbers, and makes labels of "Q." and "A.".
func withoutCourtLayout(lines []line) []line {
	if hasLineNumbers(lines) {
		for i := range lines {
			l := &lines[i]
			l.text, l.afterBlank = draft.Trim(l.text[draft.LeadingDigits(l.text):]), false
			if page, found := strings.CutPrefix(l.text, "Page "); found && draft.IsNumber(page) {
				l.text = ""
			}
		}
		lines = slices.DeleteFunc(lines, func(l line) bool { return l.text == "" })
	}
	opensWith := func(letter byte) func(line) bool {
		return func(l line) bool { return isExamination(l.text) && l.text[0] == letter }
	}
	if slices.ContainsFunc(lines, opensWith('Q')) && slices.ContainsFunc(lines, opensWith('A')) {
		for i := range lines {
			if l := &lines[i]; isExamination(l.text) {
				l.text = l.text[:1] + ": " + l.text[2:]
			}
		}
	}
	return lines
}

func hasLineNumbers(lines []line) bool {
	sample := lines[:min(len(lines), 100)]
	counting, previous := 0, -1
	for _, l := range sample {
		digits := draft.LeadingDigits(l.text)
		if digits == 0 || digits < len(l.text) && l.text[digits] != ' ' && l.text[digits] != '\t' {
			continue
		}
		number, _ := strconv.Atoi(l.text[:digits])
		if number == previous+1 {
			counting++
		}
		previous = number
	}
	return counting >= 3 && counting*3 >= len(sample)*2
}

func isExamination(text string) bool {
	if len(text) < 4 || text[0] != 'Q' && text[0] != 'A' {
		return false
	}
	if text[1:3] == ". " { // unless it is an initial, as in "A. Smith: yes"
		o := beforeColon(text)
		return o.name == "" || shapeOf(o.name) < properName
	}
	return text[1:3] == ".\t" || text[1:3] == "  " || text[1] == '\t'
}
