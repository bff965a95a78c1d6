// Package safe makes users' text harmless to print on a terminal or in Markdown.
package safe

import (
	"strings"
	"unicode"
)

// Text returns text as one line that a terminal can only display. Line breaks
// and tabs become spaces, and other control characters become visible symbols,
// so an escape sequence reads as text. Marks that reorder text are dropped.
func Text(text string) string {
	return strings.Map(printable, text)
}

func printable(r rune) rune {
	const controlPictures = 0x2400
	switch {
	case r >= ' ' && r < 0x7F:
		return r
	case r >= '\t' && r <= '\r', r == '\u0085', r == '\u2028', r == '\u2029':
		return ' '
	case r < ' ':
		return controlPictures + r
	case unicode.IsControl(r):
		return unicode.ReplacementChar
	case unicode.Is(unicode.Bidi_Control, r):
		return -1
	}
	return r
}

// Markdown returns text that stays text within a line of CommonMark or of
// GitHub's Markdown. Tags become entities, which every renderer respects.
func Markdown(text string) string { return markdownEscaper.Replace(strings.TrimSpace(Text(text))) }

var markdownEscaper = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", `\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`,
	"[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "#", `\#`, "$", `\$`)
