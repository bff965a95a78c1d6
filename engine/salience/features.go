package salience

import (
	"math"

	"talkzones/engine/terms"
)

// feature numbers one measure of a line that the zones do not change.
type feature int

const (
	length feature = iota
	longLength
	contentWords
	contentShare
	wordLength
	stutters
	endsSentence
	endsClause
	asks
	capitalized

	topicality
	topTerm
	oneOffTerms
	firstMentions
	firstShare
	lastMentions
	freshMentions
	firstBySpeaker
	takenUp
	keptUp
	repeated
	ownRepeated
	sharedTerms
	localTerms
	wrapUpTerms

	position
	nearStart
	nearEnd
	speakerShare
	chairShare
	turnBefore
	turnAfter
	opensTurn
	closesTurn
	responses
	floorBefore
	floorAfter

	timed
	slowness
	duration
	pauseBefore
	pauseAfter
	overlapped

	// Features is the number of measures in a line's row.
	Features = int(iota)
)

// wording says in plain words that a measure is above, or below, the usual.
type wording struct{ high, low string }

var featureWording = [Features]wording{
	length:       {"its length", "its shortness"},
	longLength:   {"its length", "its shortness"},
	contentWords: {"its length", "its shortness"},
	contentShare: {"dense wording", "thin wording"},
	wordLength:   {"long words", "short words"},
	stutters:     {"restarts", "fluent"},
	endsSentence: {"ends a sentence", "no full stop"},
	endsClause:   {"runs on", "does not run on"},
	asks:         {"a question", "not a question"},
	capitalized:  {"starts a sentence", "starts mid-sentence"},

	topicality:     {"the meeting's main words", "few of the meeting's main words"},
	topTerm:        {"the meeting's main words", "few of the meeting's main words"},
	oneOffTerms:    {"words used only here", "no one-off words"},
	firstMentions:  {"brings up words that recur", "brings up nothing new"},
	firstShare:     {"brings up words that recur", "brings up nothing new"},
	lastMentions:   {"the last word on a subject", "not the last word on a subject"},
	freshMentions:  {"a change of subject", "no change of subject"},
	firstBySpeaker: {"new for this speaker", "not new for this speaker"},
	takenUp:        {"others take up its words", "nobody takes up its words"},
	keptUp:         {"the speaker stays on it", "the speaker moves on"},
	repeated:       {"echoes others", "does not echo others"},
	ownRepeated:    {"the speaker just said it", "not just said"},
	sharedTerms:    {"words that many speakers use", "words that few speakers use"},
	localTerms:     {"words of this passage", "few words of this passage"},
	wrapUpTerms:    {"comes up again at the end", "does not come up at the end"},

	position:     {"late in the meeting", "early in the meeting"},
	nearStart:    {"near the start", "past the opening"},
	nearEnd:      {"near the end", "before the close"},
	speakerShare: {"a main speaker", "a quieter speaker"},
	chairShare:   {"said by whoever opens and closes", "not said by whoever opens and closes"},
	turnBefore:   {"deep in a turn", "early in a turn"},
	turnAfter:    {"the speaker goes on", "late in a turn"},
	opensTurn:    {"opens a turn", "within a turn"},
	closesTurn:   {"closes a turn", "within a turn"},
	responses:    {"draws responses", "draws no response"},
	floorBefore:  {"the speaker has the floor", "the speaker cuts in"},
	floorAfter:   {"the speaker keeps the floor", "the speaker yields the floor"},

	timed:       {"its timing", "its timing"},
	slowness:    {"spoken slowly", "spoken quickly"},
	duration:    {"its length", "its shortness"},
	pauseBefore: {"follows a pause", "follows at once"},
	pauseAfter:  {"a pause follows", "no pause follows"},
	overlapped:  {"spoken over others", "spoken in the clear"},
}

// longestAside is the most words in an utterance that is passed over for having
// no content. A third of a meeting's utterances are such.
const longestAside = 2

// Lines is what the network reads of a meeting. A line is an utterance that says
// something: not a row of marks, nor an aside such as "yeah, okay".
type Lines struct {
	Index      *terms.Index
	Utterances []int32   // each line's utterance
	Measures   []float32 // Features a line
	neighbours [][Neighbours]int32
}

// Measure describes every line of a meeting, in time linear in its words.
func Measure(x *terms.Index) *Lines {
	l := &Lines{Index: x, Utterances: make([]int32, 0, x.Len())}
	for u, words := range x.Words {
		if said, _ := x.Counts.Row(u); words > longestAside || words > 0 && len(said) > 0 {
			l.Utterances = append(l.Utterances, int32(u))
		}
	}
	l.Measures = make([]float32, l.Len()*Features)
	l.findNeighbours()
	l.measureWording()
	l.measureMentions()
	l.measureTurns()
	l.measureTiming()
	return l
}

// Len gives the number of lines.
func (l *Lines) Len() int { return len(l.Utterances) }

func (l *Lines) row(line int) *[Features]float32 {
	return (*[Features]float32)(l.Measures[line*Features:])
}

func (l *Lines) speaker(line int) int32 { return l.Index.SpeakerOf[l.Utterances[line]] }
func (l *Lines) words(line int) int32   { return l.Index.Words[l.Utterances[line]] }

func (l *Lines) terms(line int) []int32 {
	said, _ := l.Index.Counts.Row(int(l.Utterances[line]))
	return said
}

// squash is close to log₂(1 + v) for v ≥ 0: exact at powers of two and straight
// between them. It reads the float's own exponent, at a tenth of math.Log's cost.
func squash[N int | int32 | float32 | float64](v N) float32 {
	const one, perDoubling = 127 << 23, 1 << 23
	return float32(int32(math.Float32bits(1+float32(v)))-one) / perDoubling
}

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}
