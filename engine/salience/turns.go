package salience

// A line of at most this many words does not take the floor from anybody.
const longestResponse = 3

const (
	floorReach  = 8   // lines either side that show who has the floor
	longestTurn = 500 // words; beyond it a turn is simply long
	edgeLines   = 40  // the lines at either end of a meeting that show who chairs it
)

// measureTurns places each line in the meeting and in its speaker's turn.
func (l *Lines) measureTurns() {
	n, cast := l.Len(), len(l.Index.Speakers)
	spoken, atEdges := make([]float32, cast), make([]float32, cast)
	var mostSpoken, mostAtEdges float32
	for line := range n {
		speaker, words := l.speaker(line), float32(l.words(line))
		spoken[speaker] += words
		if min(line, n-1-line) < edgeLines {
			atEdges[speaker] += words
		}
		mostSpoken, mostAtEdges = max(mostSpoken, spoken[speaker]), max(mostAtEdges, atEdges[speaker])
	}
	for line := range n {
		row, speaker := l.row(line), l.speaker(line)
		row[position] = (float32(line) + 0.5) / float32(n)
		row[nearStart] = max(0, 1-8*row[position])
		row[nearEnd] = max(0, 1-8*(1-row[position]))
		row[speakerShare] = spoken[speaker] / mostSpoken
		row[chairShare] = atEdges[speaker] / mostAtEdges
		for u, next := int(l.Utterances[line]), 1; next <= 3 && u+next < l.Index.Len(); next++ {
			words := l.Index.Words[u+next]
			row[responses] += flag(l.Index.SpeakerOf[u+next] != speaker && words > 0 && words <= longestResponse)
		}
	}
	l.followFloor(0, 1, turnBefore, opensTurn, floorBefore)
	l.followFloor(n-1, -1, turnAfter, closesTurn, floorAfter)
}

// followFloor walks the meeting one way, and measures what lies behind each
// line: how much of its turn, and the speaker's share of the nearest words.
func (l *Lines) followFloor(from, step int, turn, edge, floor feature) {
	recent := make([]int32, len(l.Index.Speakers))
	holder, held, allRecent := int32(-1), int32(0), int32(0)
	for walked := range l.Len() {
		line := from + walked*step
		row, speaker, words := l.row(line), l.speaker(line), l.words(line)
		row[floor] = float32(recent[speaker]) / float32(allRecent+1)
		if speaker == holder {
			row[turn] = squash(min(held, longestTurn))
			held += words
		} else if row[edge] = 1; words > longestResponse {
			holder, held = speaker, words
		}
		recent[speaker] += words
		allRecent += words
		if walked >= floorReach {
			old := line - floorReach*step
			recent[l.speaker(old)] -= l.words(old)
			allRecent -= l.words(old)
		}
	}
}
