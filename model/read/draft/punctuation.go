package draft

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsStop reports whether r can end a sentence.
func IsStop(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '.' || r == '?' || r == '!'
	}
	return r == '…' || unicode.Is(unicode.Sentence_Terminal, r)
}

// IsCloser reports whether r is a quote or bracket that can follow a stop.
func IsCloser(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '"' || r == '\'' || r == ')' || r == ']'
	}
	return strings.ContainsRune("”’“»«」』）", r)
}

// EndsSentence reports whether a text ends with a stop, closing quotes aside.
func EndsSentence(text string) bool {
	for text != "" {
		last, size := utf8.DecodeLastRuneInString(text)
		if last != ' ' && !IsCloser(last) {
			return IsStop(last)
		}
		text = text[:len(text)-size]
	}
	return false
}

// StartsLower reports whether a text begins with a lower-case letter.
func StartsLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}
