package lines

// findSpeakers reads the lines in the style that the file's beginning shows, or
// gives nil if it names nobody. "Name:" is by far the commonest, so a rival must beat it.
func findSpeakers(lines []line, rivals ...rival) *roster {
	const sampleSize = 300
	sample := lines[:min(len(lines), sampleSize)]
	chosen := timed(beforeColon)
	best := newRoster(sample, chosen)
	for _, rival := range rivals {
		if best.named*5 >= len(sample)*3 {
			break
		}
		if other := newRoster(sample, rival.style); rival.wins(other, best) {
			best, chosen = other, rival.style
			break
		}
	}
	if len(sample) < len(lines) {
		best = newRoster(lines, chosen)
	}
	if !best.convincing() {
		return nil
	}
	return best
}

// A rival is another style, and what it takes to displace "Name:".
type rival struct {
	style style
	wins  func(other, colon *roster) bool
}

// A line such as "Name (00:38):" counts for both styles, hence the doubling.
func byHeadings(other, colon *roster) bool { return other.named*2 > colon.named && other.convincing() }

// byHabit is for styles that ordinary text can resemble by chance.
func byHabit(other, colon *roster) bool {
	return other.named > 2*colon.named && other.named*4 >= len(other.openings) &&
		other.speakers > 1 && other.regulars > 0 && other.speakers*4 <= other.named*3
}
