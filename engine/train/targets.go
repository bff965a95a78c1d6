package train

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"talkzones/engine/salience"
	"talkzones/model"
)

// mostActs is how many dialogue acts serve as side targets. Learning them
// teaches the first layer what kind of thing a line says.
const mostActs = 24

const noAct = -1

// target is what the network should say of a line.
type target struct {
	outputs salience.Chances
	linked  bool // the meeting has links, so its outcomes are known
	act     int
}

func targetsOf(reference model.Reference, lines *salience.Lines, acts map[string]int) []target {
	supporters := map[model.Link]float32{}
	for _, link := range slices.Concat(reference.Links...) {
		supporters[link]++
	}
	targets := make([]target, lines.Len())
	for line, u := range lines.Utterances {
		t := &targets[line]
		t.linked, t.act = len(supporters) > 0, noAct
		if reference.Summary[u] {
			t.outputs[salience.InSummary] = 1
		}
		if t.linked {
			for _, link := range reference.Links[u] {
				switch link.Outcome() {
				case model.Decision:
					t.outputs[salience.Decides] = 1
				case model.Action:
					t.outputs[salience.Assigns] = 1
				default:
					continue
				}
				t.outputs[salience.Alone] = min(t.outputs[salience.Alone]+1/supporters[link], 1)
			}
		}
		if reference.Acts != nil {
			if act, common := acts[mainAct(reference.Acts[u])]; common {
				t.act = act
			}
		}
	}
	return targets
}

// mainAct cuts a compound tag, such as ICSI's "s^cs^rt|fh", down to its first two parts.
func mainAct(tag string) string {
	tag, _, _ = strings.Cut(tag, "|")
	parts := strings.Split(tag, "^")
	return strings.Join(parts[:min(len(parts), 2)], "^")
}

func commonActs(transcripts []*model.Transcript) map[string]int {
	counts := map[string]int{}
	for _, t := range transcripts {
		for _, tag := range t.Reference.Acts {
			if tag != "" {
				counts[mainAct(tag)]++
			}
		}
	}
	tags := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), strings.Compare(a, b))
	})
	numbers := map[string]int{}
	for number, tag := range tags[:min(len(tags), mostActs)] {
		numbers[tag] = number
	}
	return numbers
}

// relabel replaces every target with the mean of the networks' chances.
func (s *trainingSet) relabel(networks []trained) {
	var p salience.Passage
	for _, m := range s.meetings {
		for _, v := range m.versions {
			for line := range v.targets {
				v.targets[line] = target{linked: true, act: noAct}
			}
			for _, n := range networks {
				n.network.Read(&p, v.lines, func(own *[width]float32, line int) { n.addCues(own, v.cues[line]) }, 0, v.lines.Len())
				n.network.Judge(&p, p.Context, v.zoneMeasures)
				for i, logOdds := range p.LogOdds {
					v.targets[i/salience.Outputs].outputs[i%salience.Outputs] += salience.Chance(logOdds) / float32(len(networks))
				}
			}
		}
	}
}
