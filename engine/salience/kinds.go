package salience

import (
	"strings"
	"sync"
)

// kind is a class of English words that decisions and actions are made of. The
// corpora hold few outcomes, and a kind lets "we'll go with" teach "we'll opt
// for". Training sets what each kind is worth.
type kind uint8

const (
	noKind kind = iota
	together
	oneself
	addressee
	future
	obligation
	deciding
	choosing
	task
	date
	amount
	hedge

	kinds = int(iota) - 1
)

var kindTable = [kinds + 1]struct{ label, words string }{
	together:   {"“we”", "we let lets"},
	oneself:    {"“I”", "i"},
	addressee:  {"someone", "you he she guys team manager designer engineer expert marketing"},
	future:     {"“will”", "'ll will won't shall gonna going"},
	obligation: {"“should”", "should must need needs gotta ought please"},
	deciding: {"a word of deciding", `decide decided decision decisions agree agreed agreement settle settled
		approve approved conclude concluded conclusion resolved consensus chose chosen unanimous`},
	choosing: {"a word of choosing", `go stick keep drop use choose pick opt stay leave scrap skip ditch adopt
		switch include add postpone cancel`},
	task: {"a task", `send write email mail ask check prepare work call book draft update schedule finish
		contact circulate investigate research arrange organise organize confirm review submit share post handle fix action task`},
	date: {"a date", `monday tuesday wednesday thursday friday saturday sunday today tomorrow tonight week weeks
		month next deadline january february march april june july august september october november december`},
	amount: {"an amount", `three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty
		seventy eighty ninety hundred thousand million percent euro euros dollar dollars pounds cents`},
	hedge: {"a hedge", "maybe perhaps might could if whether guess suppose dunno"},
}

var kindsOfWords = sync.OnceValue(func() map[string]kind {
	byWord := make(map[string]kind, 256)
	for k, row := range kindTable {
		for word := range strings.FieldsSeq(row.words) {
			byWord[word] = kind(k)
		}
	}
	return byWord
})

func kindOf(form string) kind {
	switch known := kindsOfWords()[form]; {
	case known != noKind:
		return known
	case form != "" && form[0] >= '0' && form[0] <= '9':
		return amount
	}
	return noKind
}

// kindCues counts the cues that kinds make: each alone, and each after each.
const kindCues = (kinds + 1) * kinds

// kindCue numbers a kind that follows another, or noKind for the kind alone.
func kindCue(before, k kind) int { return int(before)*kinds + int(k) - 1 }

func kindLabel(cue int) string {
	before, k := kind(cue/kinds), cue%kinds+1
	if before == noKind {
		return kindTable[k].label
	}
	return kindTable[before].label + " then " + kindTable[k].label
}

// eachKind visits an utterance's kinds, each with its place and the kind shortly before it, if any.
func (s *Spotter) eachKind(utterance int, visit func(at int, before, k kind)) {
	const widestGap = 3 // words
	before, at := noKind, 0
	for i, form := range s.index.FormsOf(utterance) {
		if k := s.kindOf[form]; k != noKind {
			if i-at > widestGap {
				before = noKind
			}
			visit(i, before, k)
			before, at = k, i
		}
	}
}
