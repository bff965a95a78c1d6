package nxt

import (
	"slices"
	"strconv"

	"talkzones/model"
	"talkzones/model/read/xmlwalk"
)

// readSummary marks the acts of the extractive summary, and links them to the
// abstract. The releases have a few references to acts that are gone; those are passed over.
func (m *meeting) readSummary() error {
	err := m.walk(m.find(m.id, "extsumm"), func(e xmlwalk.Element) {
		acts := m.actsAt(e.Get("href"))
		for i := range acts {
			acts[i].chosen = true
		}
	})
	if err != nil {
		return err
	}
	sentences, err := m.readAbstract()
	if err != nil {
		return err
	}
	var acts []act
	var link model.Link
	return m.walk(m.find(m.id, "summlink"), func(e xmlwalk.Element) {
		switch e.Get("role") {
		case "extractive":
			acts = m.actsAt(e.Get("href"))
		case "abstractive":
			sentence, _ := span(e.Get("href"))
			link = sentences[sentence]
		default:
			acts, link = nil, ""
		}
		for i := range acts {
			if link != "" && !slices.Contains(acts[i].links, link) {
				acts[i].links = append(acts[i].links, link)
			}
		}
	})
}

func (m *meeting) actsAt(href string) []act {
	if from, to, found := m.ids.resolve(href); found && href != "" {
		return m.acts[from:to]
	}
	return nil
}

// readAbstract names each sentence by its section's letter and its number.
func (m *meeting) readAbstract() (map[string]model.Link, error) {
	letters := map[string]string{"abstract": "s", "decisions": "d", "actions": "a", "problems": "p", "progress": "g"}
	sentences, letter := map[string]model.Link{}, "s"
	err := m.walk(m.find(m.id, "abssumm"), func(e xmlwalk.Element) {
		if section, found := letters[e.Name.Local]; found {
			letter = section
		} else if e.Name.Local == "sentence" {
			sentences[e.Get("id")] = model.Link(letter + strconv.Itoa(len(sentences)+1))
		}
	})
	return sentences, err
}
