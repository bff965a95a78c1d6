package model

import "slices"

// Reference holds the labels that a result is scored against. It stands apart
// from the utterances so that ranking code never has it in hand. Each
// per-utterance slice is nil or as long as the transcript.
type Reference struct {
	Summary []bool   // the utterance is in the reference summary
	Links   [][]Link // the abstract's sentences that the utterance supports
	Acts    []string // dialogue-act tags: a training target, never an input
	Zones   []int    // the first utterance of each zone, ascending from 0
}

// HasSummary reports whether any utterance is marked as a summary line.
func (r Reference) HasSummary() bool { return slices.Contains(r.Summary, true) }

// HasZones reports whether reference zones are given.
func (r Reference) HasZones() bool { return len(r.Zones) > 0 }

// Link names a sentence of a meeting's written abstract, as in "d2": a section
// letter (s summary, d decision, a action, p problem, g progress) and a number.
type Link string

// Outcome tells whether the linked sentence is a decision or an action.
func (l Link) Outcome() Outcome {
	switch {
	case l == "":
		return NoOutcome
	case l[0] == 'd':
		return Decision
	case l[0] == 'a':
		return Action
	}
	return NoOutcome
}

// Outcome is what an utterance settles, if anything.
type Outcome uint8

// The outcomes.
const (
	NoOutcome Outcome = iota
	Decision
	Action
)

func (o Outcome) String() string {
	return [...]string{"", "decision", "action"}[o]
}
