package lines

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"talkzones/model/read/draft"
)

func looksLikeMarkdown(text string) bool {
	head := "\n" + text[:min(len(text), 4096)]
	for _, sign := range [...]string{"\n# ", "\n## ", "\n### ", "\n**", "\n__", ":**", "**:", "] **"} {
		if strings.Contains(head, sign) {
			return true
		}
	}
	return false
}

// withoutFrontMatter drops a YAML block, whose keys would pass for speakers.
func withoutFrontMatter(text string) string {
	if body, fenced := strings.CutPrefix(text, "---\n"); fenced && draft.StartsLower(body) {
		if matter, rest, closed := strings.Cut(body, "\n---\n"); closed && !strings.Contains(matter, "\n\n") {
			return rest
		}
	}
	return text
}

func (l *line) cutMarkdown() {
	text := l.text
	if title := strings.TrimLeft(text, "#"); len(title) < len(text) && strings.HasPrefix(title, " ") {
		text, _, _ = strings.Cut(title, " {#") // Google Docs adds anchors
		l.heading = true
	}
	text = strings.TrimLeft(text, "> ")
	if text = draft.Trim(withoutBullet(text)); text == "" || strings.HasPrefix(text, "<!--") && strings.HasSuffix(text, "-->") {
		l.text = ""
		return
	}
	_, afterTime, _ := cutTime(text)
	l.flagged = l.flagged || strings.HasPrefix(afterTime, "**") || strings.HasPrefix(afterTime, "__")
	l.text = draft.Trim(decodeEntities(withoutInlineMarkup(strings.TrimSuffix(text, `\`))))
}

// withoutInlineMarkup removes emphasis, code ticks, link targets and escapes.
func withoutInlineMarkup(text string) string {
	const special = "\\*_`]"
	if !strings.ContainsAny(text, special) {
		return text
	}
	plain := make([]byte, 0, len(text))
	linkStart := -1
	var open [256]bool // by delimiter
	for at := 0; at < len(text); at++ {
		switch b := text[at]; b {
		case '\\':
			if at+1 < len(text) && text[at+1] < utf8.RuneSelf && (unicode.IsPunct(rune(text[at+1])) || unicode.IsSymbol(rune(text[at+1]))) {
				at++
			}
		case '[':
			linkStart = len(plain)
		case ']':
			if size := linkTarget(text[at+1:]); size > 0 && linkStart >= 0 {
				plain, at = closeLink(plain, linkStart), at+size
				linkStart = -1
				continue
			}
		case '*', '_', '`':
			end := len(text) - len(strings.TrimLeft(text[at:], text[at:at+1]))
			if isDelimiter(text, at, end, open[b]) {
				open[b] = !open[b]
			} else {
				plain = append(plain, text[at:end]...)
			}
			at = end - 1
			continue
		}
		plain = append(plain, text[at])
	}
	return string(plain)
}

const longestSpanOfMarkup = 500 // bytes; keeps the search for a closing mark linear

func linkTarget(text string) int {
	if !strings.HasPrefix(text, "(") {
		return 0
	}
	end := strings.IndexByte(text[:min(len(text), longestSpanOfMarkup)], ')')
	if end < 0 || !strings.ContainsAny(text[:end], "/#") {
		return 0
	}
	return end + 1
}

// closeLink leaves a link's label. A linked time keeps its brackets, as a time mark.
func closeLink(plain []byte, start int) []byte {
	if span, rest, _ := cutTime(string(plain[start+1:])); span.Start.Known() && rest == "" {
		return append(plain, ']')
	}
	return append(plain[:start], plain[start+1:]...)
}

// isDelimiter tells emphasis from the same signs in 2 * 3 and SPEAKER_00.
func isDelimiter(text string, from, to int, closing bool) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:from])
	after, _ := utf8.DecodeRuneInString(text[to:])
	double := text[from] == '*' && to-from == 2
	switch {
	case closing:
		return double || before != ' ' && !isLetterOrDigit(after)
	case after == ' ' || to == len(text) || isLetterOrDigit(before) && !double:
		return false
	}
	return strings.Contains(text[to:min(len(text), to+longestSpanOfMarkup)], text[from:from+1])
}
