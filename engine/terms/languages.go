package terms

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/bleve/v2/analysis"
	"github.com/blevesearch/bleve/v2/analysis/lang/ar"
	"github.com/blevesearch/bleve/v2/analysis/lang/da"
	"github.com/blevesearch/bleve/v2/analysis/lang/de"
	"github.com/blevesearch/bleve/v2/analysis/lang/en"
	"github.com/blevesearch/bleve/v2/analysis/lang/es"
	"github.com/blevesearch/bleve/v2/analysis/lang/fi"
	"github.com/blevesearch/bleve/v2/analysis/lang/fr"
	"github.com/blevesearch/bleve/v2/analysis/lang/hu"
	"github.com/blevesearch/bleve/v2/analysis/lang/it"
	"github.com/blevesearch/bleve/v2/analysis/lang/nl"
	"github.com/blevesearch/bleve/v2/analysis/lang/no"
	"github.com/blevesearch/bleve/v2/analysis/lang/pt"
	"github.com/blevesearch/bleve/v2/analysis/lang/ro"
	"github.com/blevesearch/bleve/v2/analysis/lang/ru"
	"github.com/blevesearch/bleve/v2/analysis/lang/sv"
	"github.com/blevesearch/bleve/v2/analysis/lang/tr"
	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/arabic"
	"github.com/blevesearch/snowballstem/danish"
	"github.com/blevesearch/snowballstem/dutch"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/finnish"
	"github.com/blevesearch/snowballstem/french"
	"github.com/blevesearch/snowballstem/german"
	"github.com/blevesearch/snowballstem/hungarian"
	"github.com/blevesearch/snowballstem/italian"
	"github.com/blevesearch/snowballstem/norwegian"
	"github.com/blevesearch/snowballstem/portuguese"
	"github.com/blevesearch/snowballstem/romanian"
	"github.com/blevesearch/snowballstem/russian"
	"github.com/blevesearch/snowballstem/spanish"
	"github.com/blevesearch/snowballstem/swedish"
	"github.com/blevesearch/snowballstem/turkish"

	"talkzones/model"
)

type language struct {
	code      model.Language
	stopWords func() analysis.TokenMap
	stem      func(*snowballstem.Env) bool // nil leaves words as they are
}

// English stands first, as detect relies on.
var languages = []language{
	{model.English, stopList(en.EnglishStopWords, spokenEnglish), english.Stem},
	{"ar", stopList(ar.ArabicStopWords, "نعم يعني طيب حسنا"), arabic.Stem},
	{"da", stopList(da.DanishStopWords, "øh øhm altså nej"), danish.Stem},
	{"de", stopList(de.GermanStopWords, "äh ähm ja nein halt mal eben genau gut schon"), german.Stem},
	{"es", stopList(es.SpanishStopWords, "pues bueno vale claro entonces"), spanish.Stem},
	{"fi", stopList(fi.FinnishStopWords, "öö joo niinku tota"), finnish.Stem},
	{"fr", stopList(fr.FrenchStopWords, "euh ben bah oui ouais non bon alors voilà donc ça"), french.Stem},
	{"hu", stopList(hu.HungarianStopWords, "öö hát izé"), hungarian.Stem},
	{"it", stopList(it.ItalianStopWords, "ehm sì allora cioè bene ecco quindi"), italian.Stem},
	{"nl", stopList(nl.DutchStopWords, "ehm nee nou even gewoon"), dutch.Stem},
	{"no", stopList(no.NorwegianStopWords, "øh nei altså liksom"), norwegian.Stem},
	{"pt", stopList(pt.PortugueseStopWords, "sim né então pois tá é"), portuguese.Stem},
	{"ro", stopList(ro.RomanianStopWords, "ăă păi"), romanian.Stem},
	{"ru", stopList(ru.RussianStopWords, "ээ угу ага это"), russian.Stem},
	{"sv", stopList(sv.SwedishStopWords, "öh ja nej liksom alltså"), swedish.Stem},
	{"tr", stopList(tr.TurkishStopWords, "ıı evet hayır tamam işte"), turkish.Stem},
	{model.Chinese, stopList(nil, commonPairs), nil},
	{model.Japanese, stopList(nil, commonPairs), nil},
	{model.LanguageNone, stopList(nil, ""), nil},
}

// stopList joins a Snowball list, made for writing, with words that fill speech.
func stopList(written []byte, spoken string) func() analysis.TokenMap {
	return sync.OnceValue(func() analysis.TokenMap {
		words := make(analysis.TokenMap, len(written)/16+len(spoken)/4)
		for line := range strings.Lines(string(written) + "\n" + spoken + " " + hesitations) {
			words.LoadLine(line)
		}
		return words
	})
}

// newStemmer gives a function from a form to its stem, and whether it has content.
func newStemmer(code model.Language) func(form string) (string, bool) {
	const longestStemmed = 64 // bytes; anything longer is no word of a language
	chosen := languages[len(languages)-1]
	for _, candidate := range languages {
		if candidate.code == code {
			chosen = candidate
		}
	}
	stopWords, env := chosen.stopWords(), snowballstem.NewEnv("")
	return func(form string) (string, bool) {
		first, size := utf8.DecodeRuneInString(form)
		loneLetter := size == len(form) && !unicode.IsDigit(first)
		if loneLetter || first == '\'' || stopWords[form] || scriptOf(first) == grammar {
			return "", false
		}
		if chosen.stem == nil || len(form) > longestStemmed {
			return form, true
		}
		env.SetCurrent(form)
		chosen.stem(env)
		return env.Current(), true
	}
}
