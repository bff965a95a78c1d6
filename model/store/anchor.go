package store

import (
	"slices"
	"strings"
	"unicode"

	"talkzones/model"
)

// anchor describes an utterance well enough to find it after the transcript
// has changed. The words around it tell one "Yeah." from the next.
type anchor struct {
	Time    model.Time `json:"time,omitzero"`
	Speaker string     `json:"speaker,omitempty"`
	Quote   string     `json:"quote,omitempty"`
	Before  string     `json:"before,omitempty"`
	After   string     `json:"after,omitempty"`
}

const (
	longestQuote      = 4000 // bytes
	contextWords      = 10
	contextUtterances = 20  // how far to look for those words
	contextBytes      = 300 // how much of a long neighbour to look at
)

func anchorAt(t *model.Transcript, at int) anchor {
	var before, after []string
	for i := at - 1; i >= max(0, at-contextUtterances) && len(before) < contextWords; i-- {
		before = slices.Concat(spokenWords(tail(t.Utterances[i].Text, contextBytes)), before)
	}
	for i := at + 1; i < min(len(t.Utterances), at+contextUtterances) && len(after) < contextWords; i++ {
		after = append(after, spokenWords(head(t.Utterances[i].Text, contextBytes))...)
	}
	u := t.Utterances[at]
	return anchor{
		Time:    u.Start,
		Speaker: u.Speaker,
		Quote:   strings.ToValidUTF8(head(u.Text, longestQuote), ""),
		Before:  strings.Join(before[max(0, len(before)-contextWords):], " "),
		After:   strings.Join(after[:min(len(after), contextWords)], " "),
	}
}

func (a anchor) hasWords() bool { return a.Quote != "" || a.Before != "" || a.After != "" }

func spokenWords(text string) []string {
	var words []string
	for token := range model.Tokens(strings.ToValidUTF8(text, "")) {
		if token.Words() > 0 {
			words = append(words, token.Text)
		}
	}
	return words
}

// writeLetters keeps what survives a change of case, spacing, punctuation or marks.
func writeLetters(to *strings.Builder, text string) {
	for token := range model.Tokens(text) {
		if token.Mark {
			continue
		}
		for _, r := range token.Text {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				to.WriteRune(unicode.ToLower(r))
			}
		}
	}
}

func letters(text string) string {
	var kept strings.Builder
	writeLetters(&kept, text)
	return kept.String()
}

func head(text string, bytes int) string { return text[:min(len(text), bytes)] }
func tail(text string, bytes int) string { return text[max(0, len(text)-bytes):] }
