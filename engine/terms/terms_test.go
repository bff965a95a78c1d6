package terms_test

import (
	"strings"
	"testing"

	"talkzones/engine/terms"
	"talkzones/model"
)

func index(t *testing.T, text string, language model.Language) *terms.Index {
	t.Helper()
	x, err := terms.Build(t.Context(), []model.Utterance{{Text: text}}, language)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func TestTermsAndLanguages(t *testing.T) {
	for _, c := range []struct {
		text     string
		language model.Language
		terms    string // one label a stem, in order of first mention
	}{
		{"Um , the Batteries {disfmarker} a battery isn't in the T_V_ , it 's the TV’s [laughs] case", "en", "batteries tv case"},
		{"Äh, wir haben die Häuser und das Haus nicht gekauft", "de", "häuser gekauft"},
		{"Euh, l'équipe et les équipes sont dans le bureau", "fr", "équipe bureau"},
		{"Pues los presupuestos y el presupuesto son para las ventas", "es", "presupuestos ventas"},
		{"Мы не купили книги, и это книга для нас", "ru", "купили книги"},
		{"我们的预算是问题，预算很紧张", "zh", "预算 问题 紧张"},
		{"予算はサーバーの費用です", "ja", "予算 サーバー 費用"},
		{"Budżet projektu rośnie szybko", "none", "budżet projektu rośnie szybko"},
	} {
		x := index(t, c.text, model.LanguageAuto)
		if got := strings.Join(x.Labels, " "); x.Language != c.language || got != c.terms {
			t.Errorf("%q: %s with terms %q, want %s with %q", c.text, x.Language, got, c.language, c.terms)
		}
	}
}

func TestAGivenLanguageIsKept(t *testing.T) {
	if x := index(t, "the cases and the case", model.LanguageNone); strings.Join(x.Labels, " ") != "the cases and case" {
		t.Errorf("terms are %q", x.Labels)
	}
}

func TestAccentsCountAlikeComposedOrNot(t *testing.T) {
	if x := index(t, "caf\u00e9 cafe\u0301", model.LanguageNone); len(x.Labels) != 1 {
		t.Errorf("terms are %q", x.Labels)
	}
}
