package salience

import "talkzones/engine/terms"

// Pair is two words in a row, each by its place in Vocabulary.Words.
type Pair [2]uint16

// The first of a vocabulary's words stand for no word in particular.
const (
	// Edge is the start or end of a line.
	Edge = iota
	// OtherWord is any word that the vocabulary lacks.
	OtherWord
	// FirstWord is the place of the first real word.
	FirstWord
)

// Vocabulary lists the cues: words, then pairs of them, numbered in that order.
type Vocabulary struct {
	Words []string
	Pairs []Pair

	wordNumbers map[string]uint16
	pairNumbers map[uint32]uint16
}

// NewVocabulary indexes the cues. Words holds placeholders before FirstWord.
func NewVocabulary(words []string, pairs []Pair) *Vocabulary {
	v := &Vocabulary{words, pairs, make(map[string]uint16, len(words)), make(map[uint32]uint16, len(pairs))}
	for number := FirstWord; number < len(words); number++ {
		v.wordNumbers[words[number]] = uint16(number)
	}
	for i, pair := range pairs {
		v.pairNumbers[pair.key()] = uint16(len(words) + i)
	}
	return v
}

func (p Pair) key() uint32 { return uint32(p[0])<<16 | uint32(p[1]) }

// Len gives the number of cues.
func (v *Vocabulary) Len() int { return len(v.Words) + len(v.Pairs) }

// Spotter finds a vocabulary's cues in one meeting.
type Spotter struct {
	vocabulary *Vocabulary
	index      *terms.Index
	wordOf     []uint16 // by form
}

// In looks up the meeting's forms, once.
func (v *Vocabulary) In(x *terms.Index) *Spotter {
	s := &Spotter{v, x, make([]uint16, len(x.Forms))}
	for f, form := range x.Forms {
		s.wordOf[f] = max(v.wordNumbers[form.Text], OtherWord)
	}
	return s
}

// EachPair visits an utterance's words in overlapping pairs, from Edge to Edge.
func (s *Spotter) EachPair(utterance int, visit func(Pair)) {
	previous := uint16(Edge)
	for _, form := range s.index.FormsOf(utterance) {
		word := s.wordOf[form]
		visit(Pair{previous, word})
		previous = word
	}
	visit(Pair{previous, Edge})
}

// Append adds an utterance's cues to a list, as often as they occur.
func (s *Spotter) Append(cues []uint16, utterance int) []uint16 {
	s.EachPair(utterance, func(pair Pair) {
		if pair[1] >= FirstWord {
			cues = append(cues, pair[1])
		}
		if cue, known := s.vocabulary.pairNumbers[pair.key()]; known {
			cues = append(cues, cue)
		}
	})
	return cues
}

// label quotes a cue, with an ellipsis for any other word.
func (v *Vocabulary) label(cue uint16) string {
	word := func(number uint16) string {
		if number == OtherWord {
			return "…"
		}
		return v.Words[number]
	}
	if int(cue) < len(v.Words) {
		return "“" + word(cue) + "”"
	}
	pair := v.Pairs[int(cue)-len(v.Words)]
	first, second := word(pair[0]), word(pair[1])
	switch {
	case pair[0] == Edge:
		return "starts with “" + second + "”"
	case pair[1] == Edge:
		return "ends with “" + first + "”"
	case second[0] == '\'':
		return "“" + first + second + "”"
	}
	return "“" + first + " " + second + "”"
}
